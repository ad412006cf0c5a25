import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';

/** A picture that is in memory, not at an address. */
export function BlobImage({ blob, ...image }: { blob: Blob } & ComponentProps<'img'>): ReactNode {
  const ref = useRef<HTMLImageElement>(null);
  useEffect(() => {
    const url = URL.createObjectURL(blob);
    ref.current?.setAttribute('src', url);
    return () => URL.revokeObjectURL(url);
  }, [blob]);
  return <img ref={ref} alt="" {...image} />;
}
