import { check } from './model/check.ts';

addEventListener('message', ({ data }) => postMessage(check(data).findings));
