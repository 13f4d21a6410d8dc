export function progress(message: string) {
  console.log(`${process.uptime().toFixed(1).padStart(6)} s  ${message}`);
}
