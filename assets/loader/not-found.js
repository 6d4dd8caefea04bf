// Some apps write a link's "#" as "%23", and the host then looks for a file of that name.
const [, folder, fragment] = /^(.*?)%(?:25)*23(.*)$/.exec(location.pathname) ?? [];
if (fragment) location.replace(`${location.origin}${folder}${location.search}#${fragment}`);
