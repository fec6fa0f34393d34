import type { JSX } from 'preact';
import type { SecureFeature } from '../game-kit/guest.ts';
import { Button } from '../ui/controls.tsx';
import { leaveHeadset } from './headset.ts';
import { Panel, Row } from './Panel.tsx';
import css from './screens.module.css';
import { explaining, openSecurePage } from './secure.ts';
import { say } from './text.ts';

/** Explains the browser's warning of a self-signed certificate before it comes. */
export function SecureStep({ feature }: { feature: SecureFeature }): JSX.Element {
  const { heading, why, steps, check, go, decline } = say().secure;
  function stay(): void {
    explaining.value = null;
    if (feature === 'headset') leaveHeadset(say().needsSecurePage);
  }
  return (
    <Panel name="secure" over="now">
      <h2>{heading[feature]}</h2>
      <div class={css.explanation}>
        <p>{why}</p>
        <dl>
          {steps.map(([browser, buttons]) => (
            <div key={browser}>
              <dt>{browser}</dt>
              <dd>{buttons}</dd>
            </div>
          ))}
        </dl>
        <p>{check(location.hostname)}</p>
      </div>
      <Row>
        <Button onPress={stay}>{decline}</Button>
        <Button look="primary" onPress={() => openSecurePage(feature)}>
          {go}
        </Button>
      </Row>
    </Panel>
  );
}
