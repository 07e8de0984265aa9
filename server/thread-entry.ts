/**
 * Starts a worker thread from its built module. The pool would `require` that module, and Node 20 aborts the whole
 * process if a thread is ended in the middle of that, as it may be when the server stops.
 */
const loaded: { default: unknown } = await import(String(process.argv.at(-1)));

export default loaded.default;
