import QRCode from 'qrcode';

const QUIET_MODULES = 2;

export interface QrDrawing {
  viewBox: string;
  path: string;
}

export function drawQrCode(text: string): QrDrawing {
  const { size, data } = QRCode.create(text, { errorCorrectionLevel: 'M' }).modules;
  const side = size + 2 * QUIET_MODULES;
  return {
    viewBox: `${-QUIET_MODULES} ${-QUIET_MODULES} ${side} ${side}`,
    path: Array.from(data, (dark, index) =>
      dark ? `M${index % size} ${Math.floor(index / size)}h1v1h-1z` : '',
    ).join(''),
  };
}
