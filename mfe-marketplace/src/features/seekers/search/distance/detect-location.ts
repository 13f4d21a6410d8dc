const options: PositionOptions = { enableHighAccuracy: true, timeout: 5000, maximumAge: 0 };

const failures: Record<number, string> = {
  1: 'Your browser did not allow us to use your location.',
  3: 'Finding your location took too long.',
};

type Detection = { near: string; failure?: never } | { near?: never; failure: string };

function read(
  { coords: { latitude, longitude } }: GeolocationPosition,
  decimals: number,
): Detection {
  const isOnEarth = (degrees: number, most: number) =>
    Number.isFinite(degrees) && Math.abs(degrees) <= most;
  if (!isOnEarth(latitude, 90) || !isOnEarth(longitude, 180)) {
    return { failure: 'Invalid location coordinates received.' };
  }
  return { near: `${latitude.toFixed(decimals)},${longitude.toFixed(decimals)}` };
}

/**
 * The visitor's position as the `near` of a query, or why there is none. Unless asked for more it
 * is to about 100 metres, because the address may be shared.
 */
export function detectLocation(decimals = 3): Promise<Detection> {
  return new Promise((resolve) => {
    if (!navigator.geolocation) {
      return resolve({ failure: 'Geolocation is not supported by your browser.' });
    }
    navigator.geolocation.getCurrentPosition(
      (position) => resolve(read(position, decimals)),
      ({ code }) => resolve({ failure: failures[code] ?? 'Your location could not be found.' }),
      options,
    );
  });
}
