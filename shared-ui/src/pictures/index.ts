export { PictureError, type PictureFault } from './picture-error';
export { preparePicture, type PreparedPicture } from './prepare-picture';
