import * as contract from '@efie/contract';
import * as router from '@efie/contract/router';
import * as toolkit from '@reduxjs/toolkit';
import * as query from '@reduxjs/toolkit/query/react';
import * as react from 'react';
import * as reactDom from 'react-dom';
import * as redux from 'react-redux';
import * as jsx from 'react/jsx-runtime';

/** What only the shell provides, in the browser and on the server. */
export const shared = {
  react,
  'react/jsx-runtime': jsx,
  'react-dom': reactDom,
  'react-router-dom': router,
  '@reduxjs/toolkit': toolkit,
  '@reduxjs/toolkit/query/react': query,
  'react-redux': redux,
  '@efie/contract': contract,
};
