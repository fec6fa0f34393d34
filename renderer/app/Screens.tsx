import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { isStaged } from '../../shared/match/messages.ts';
import { MENU_THEME, playMusic, setTension } from '../audio/sound.ts';
import { group, isGameRunning, shown } from '../connection/store.ts';
import { question } from '../flow/idle.ts';
import { chosenMode, type Page, page } from '../flow/page.ts';
import { Callouts } from '../game-kit/Callouts.tsx';
import { pausePlaceOf } from '../game-kit/screen.ts';
import { screenOf } from '../games/list.ts';
import { WithInvitations } from '../invitations/Invitations.tsx';
import { Maintain } from '../maintenance/Maintain.tsx';
import { Marks } from '../maintenance/Marks.tsx';
import { Ask } from '../menus/Ask.tsx';
import { Attract, SkipLesson } from '../menus/Attract.tsx';
import { Home } from '../menus/Home.tsx';
import { Lobby } from '../menus/Lobby.tsx';
import { Offers } from '../menus/Offers.tsx';
import { Pause } from '../menus/Pause.tsx';
import { buttonSpot, PauseButton } from '../menus/PauseButton.tsx';
import { Picture, Result } from '../menus/Result.tsx';
import { Scores } from '../menus/Scores.tsx';
import { Settings } from '../menus/Settings.tsx';
import { Staged } from '../menus/Staged.tsx';
import { StillThere } from '../menus/StillThere.tsx';
import { Unsaved } from '../menus/Unsaved.tsx';
import { GroupScreen } from '../playtest/GroupScreen.tsx';
import { Facing } from '../ui/Facing.tsx';
import { LazyWizard, WizardOffer } from './WizardEntry.tsx';

const InvitingHome = (): JSX.Element => (
  <WithInvitations>
    <Home />
  </WithInvitations>
);

const InvitingLobby = (): JSX.Element => (
  <WithInvitations mode={chosenMode.value}>
    <Lobby />
  </WithInvitations>
);

const MENUS: Partial<Record<Page, () => JSX.Element>> = {
  home: InvitingHome,
  lobby: InvitingLobby,
  settings: Settings,
  scores: Scores,
  maintain: Maintain,
};

/** The menu or message that lies over the game, if any. */
function Overlay(): JSX.Element | null {
  const snapshot = shown.value;
  const Menu = MENUS[page.value];
  if (question.value) return <StillThere />;
  if (Menu)
    return (
      <Facing isSeeThrough={group.value !== null && isGameRunning()}>
        <Menu />
        <WizardOffer />
      </Facing>
    );
  if (page.value === 'wizard') return <LazyWizard />;
  if (group.value) return null;
  if (page.value === 'attract') return <Attract />;
  if (snapshot?.purpose === 'lesson') return <SkipLesson state={snapshot.state} />;
  if (snapshot && isStaged(snapshot.purpose)) return <Staged as={snapshot.purpose} />;
  if (snapshot?.purpose !== 'game') return null;
  if (snapshot.state.outcome) return <Result key={snapshot.state.setup.seed} state={snapshot.state} />;
  return snapshot.paused ? (
    <Facing>
      <WithInvitations mode={snapshot.state.setup.mode}>
        <Pause snapshot={snapshot} />
      </WithInvitations>
    </Facing>
  ) : null;
}

export function Screens({ canvas }: { canvas: JSX.Element }): JSX.Element {
  const snapshot = shown.value;
  const screen = snapshot && screenOf(snapshot.state.setup.mode);
  const isOn = snapshot && snapshot.purpose !== 'attract' && !snapshot.state.outcome;
  // The attract loop and the wizard have no music.
  const theme =
    page.value === 'attract' || page.value === 'wizard'
      ? null
      : screen && isOn
        ? screen.theme(snapshot.state.setup.mode)
        : MENU_THEME;
  useEffect(() => {
    playMusic(theme);
    setTension(0);
  }, [theme]);
  return (
    <>
      <Picture>
        {canvas}
        {screen && <screen.Hud key={snapshot.state.setup.seed} state={snapshot.state} />}
        {screen && <Offers snapshot={snapshot} />}
        {screen && isOn && snapshot.purpose === 'game' && !group.value && (
          <PauseButton {...buttonSpot(pausePlaceOf(screen, snapshot.state), screen.pauseMm?.(snapshot.state))} />
        )}
        {!MENUS[page.value] && <Callouts />}
      </Picture>
      {group.value && <GroupScreen group={group.value} />}
      <Overlay />
      <Ask />
      <Unsaved />
      <Marks />
    </>
  );
}
