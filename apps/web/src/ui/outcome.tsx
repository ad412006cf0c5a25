import type { ReactNode } from 'react';
import { PageTitle } from './page-title';

interface Props {
  picture: string;
  title: string;
  text: string;
  /** What to do next. */
  children?: ReactNode;
}

/** A whole screen with one thing to say: "check your mail", "this request is closed". */
export function Outcome({ picture, title, text, children }: Props): ReactNode {
  return (
    <div className="page container container-narrow stack centred">
      <img src={picture} alt="" width={160} height={160} />
      <PageTitle>{title}</PageTitle>
      <p className="lead">{text}</p>
      {children}
    </div>
  );
}
