// The part of the contract that needs no React, which the server and the build use too.
export * from './access';
export * from './boot';
export * from './build-link';
export type * from './declaration';
export * from './descriptor';
export * from './offline';
export * from './page-data';
export * from './preview';
export * from './release-api';
export * from './rendering';
export * from './reports';
export * from './same-site-path';
export * from './site-config';
export * from './stored-files';
