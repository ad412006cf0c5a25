import { control, divIcon, featureGroup, map, marker, tileLayer, type Marker } from 'leaflet';
import 'leaflet/dist/leaflet.css';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { classes } from '../classes';
import styles from './map.module.css';
import type { Pin } from './pin';

const PIN_SIZE = 32;
/** Many places are known only to their pincode, so a street's detail would mislead. */
const CLOSEST_FIRST_ZOOM = 14;

/** Leaflet takes a string as HTML, so a name goes in as an element. */
function markerOf({ lat, lon, title, text = '', variant }: Pin): Marker {
  const popup = document.createElement('div');
  const heading = Object.assign(document.createElement('strong'), { textContent: title });
  popup.append(heading, document.createElement('br'), text);
  const icon = divIcon({
    className: classes(styles.pin, variant && styles.positive),
    iconSize: [PIN_SIZE, PIN_SIZE],
    iconAnchor: [PIN_SIZE / 2, PIN_SIZE],
    popupAnchor: [0, -PIN_SIZE],
  });
  return marker([lat, lon], { icon, title }).bindPopup(popup, { closeButton: false });
}

interface Props {
  label: string;
  pins: readonly Pin[];
  tilesUrl: string;
}

export default function LeafletMap({ label, pins, tilesUrl }: Props): ReactNode {
  const { t } = useTranslation();
  const frame = useRef<HTMLDivElement>(null);
  // A refresh that brings the same pins must not throw away where the reader has moved to.
  const pinsAsText = JSON.stringify(pins);

  // The button that asked for the map has gone, and the focus with it.
  useEffect(() => frame.current?.focus({ preventScroll: true }), []);

  useEffect(() => {
    if (!frame.current) return undefined;
    const options = { attributionControl: false, zoomControl: false, scrollWheelZoom: false };
    const view = map(frame.current, options);
    control.zoom({ zoomInTitle: t('map.zoomIn'), zoomOutTitle: t('map.zoomOut') }).addTo(view);
    tileLayer(tilesUrl).addTo(view);
    const markers = featureGroup((JSON.parse(pinsAsText) as Pin[]).map(markerOf)).addTo(view);
    view.fitBounds(markers.getBounds(), {
      padding: [PIN_SIZE, PIN_SIZE],
      maxZoom: CLOSEST_FIRST_ZOOM,
    });
    return () => void view.remove();
  }, [pinsAsText, tilesUrl, t]);

  return <div ref={frame} role="group" aria-label={label} tabIndex={0} />;
}
