import type { Configuration } from '../../../shared/protocol/maintenance.ts';
import type { Settings } from '../../../shared/stored/settings.ts';
import type { JsonFile } from '../storage/json-file.ts';

/** What staff set in Maintenance: the stored settings, with `--study` and `--guests` laid over them for this run. */
export interface LiveConfiguration {
  readonly value: Configuration;
  change(change: Partial<Configuration>): void;
}

export function createConfiguration(
  settings: JsonFile<Settings>,
  hasStudyFlag: boolean,
  guestsFlag?: string,
): LiveConfiguration {
  let guestsForThisRun = guestsFlag;
  let studyForThisRun = hasStudyFlag;
  return {
    get value() {
      const { table, hiddenGames, volumeLimit, drawingCamera, study, guestCertificate } = settings.value;
      const guestAddress = guestsForThisRun ?? settings.value.guestAddress;
      return {
        table,
        hiddenGames,
        volumeLimit,
        drawingCamera,
        guestAddress,
        guestCertificate,
        study: study || studyForThisRun,
      };
    },
    change({ study, ...others }) {
      if (others.guestAddress !== undefined) guestsForThisRun = undefined;
      if (hasStudyFlag && study !== undefined) studyForThisRun = study;
      // Switching the study log off is always stored. Switching it on is not, if `--study` meant it for this run only.
      const storesStudy = study === false || (study === true && !hasStudyFlag);
      settings.change((stored) => ({ ...stored, ...others, ...(storesStudy && { study }) }));
    },
  };
}
