import { useHost } from '@efie/contract';

/** It opens in a new tab, so that reading it does not cost what has been typed. */
function LegalLink({ href, children }: { href: string | undefined; children: string }) {
  if (!href) return children;
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

export function LegalLinks() {
  const { link } = useHost();
  const privacy = link('content.privacy@1', {});
  return (
    <>
      the <LegalLink href={link('content.terms@1', {})}>Terms and Conditions</LegalLink>
      {privacy && (
        <>
          {' '}
          and the <LegalLink href={privacy}>Privacy Policy</LegalLink>
        </>
      )}
    </>
  );
}
