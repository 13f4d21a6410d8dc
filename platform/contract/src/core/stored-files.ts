/** Where the site serves a stored file, as `<bucket>/<path>`. It is the address that Storage gives. */
export const storedFilesPath = '/storage/v1/object/public/';

/** Carries the login to that path alone, because an `<img>` cannot send a header. */
export const storedFilesCookie = 'efie-pictures';
