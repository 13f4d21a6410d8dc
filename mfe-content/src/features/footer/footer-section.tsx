import { withStore } from '../../with-store';
import { NewsletterForm } from '../newsletter/newsletter-form';
import { SocialLinks } from './social-links';

function FooterSection() {
  return (
    <>
      <NewsletterForm />
      <SocialLinks />
    </>
  );
}

export default withStore(FooterSection);
