import { findingsFor } from './model/check.ts';

addEventListener('message', ({ data }) => postMessage(findingsFor(data)));
