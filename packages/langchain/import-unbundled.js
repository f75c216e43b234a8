// Not compiled, because tsc would wrap the specifier in a helper and so move the comments off it.
export function importUnbundled(name) {
  return import(/* webpackIgnore: true */ /* turbopackIgnore: true */ /* @vite-ignore */ name);
}
