import { listen, type Listener } from '@efie/server';
import { OperatorError } from '../operator-error';

export async function claimPort(host: string, port: number): Promise<Listener> {
  const reasons: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use. Stop what is using it, or set PORT to another.`,
    EACCES: `This user may not listen on port ${port}. Set PORT to one above 1023.`,
    EADDRNOTAVAIL: `HOST must be an address of this machine, but it is ${host}.`,
  };
  return listen(host, port).catch((error: NodeJS.ErrnoException) => {
    const reason = reasons[error.code ?? ''];
    throw reason ? new OperatorError(reason) : error;
  });
}
