export const appTitle = (app: string) => app.charAt(0).toUpperCase() + app.slice(1);
