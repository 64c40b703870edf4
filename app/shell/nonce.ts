import { createContext } from 'react';

/** Set only on the server: browsers hide a script's nonce from the page. */
export const NonceContext = createContext('');
