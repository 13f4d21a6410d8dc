export { characterCount, storableText } from '@efie/shared-ui';
