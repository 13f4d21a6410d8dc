import { useHost } from '@efie/contract';
import { Button } from '@efie/shared-ui';
import { CalendarPlus } from 'lucide-react';
import { useTransition } from 'react';
import type { Booking } from '../types';

// Safari reads the file some time after the click.
const keptMilliseconds = 60_000;

function saveFile(name: string, text: string) {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/calendar;charset=utf-8' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), keptMilliseconds);
}

export function CalendarButton({ booking }: { booking: Booking }) {
  const { config, toast, reportError } = useHost();
  const [isBusy, startTransition] = useTransition();

  async function download() {
    try {
      const { calendarFile } = await import('./calendar-file');
      saveFile(`appointment-${booking.id}.ics`, calendarFile(booking, config));
    } catch (error) {
      reportError(error);
      toast.error('The calendar file could not be made. Please try again.');
    }
  }

  return (
    <Button icon={CalendarPlus} busy={isBusy} onClick={() => startTransition(download)}>
      Add to calendar
    </Button>
  );
}
