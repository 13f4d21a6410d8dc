export { refusalMessage } from '@efie/shared-ui';
