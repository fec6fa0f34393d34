import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Phone } from './phone.ts';

/** A phone is changed in place. The page wraps it anew each time that it is drawn, so that all who use it are drawn too. */
export const PhoneContext = createContext({} as { phone: Phone });

export const usePhone = (): Phone => useContext(PhoneContext).phone;
