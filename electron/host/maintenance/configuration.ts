import type { Configuration } from '../../../shared/protocol/maintenance.ts';
import type { Settings } from '../../../shared/stored/settings.ts';
import type { JsonFile } from '../storage/json-file.ts';

/** What staff set in Maintenance: the stored settings, with `--study` laid over them for this run. */
export interface LiveConfiguration {
  readonly value: Configuration;
  change(change: Partial<Configuration>): void;
}

export function createConfiguration(settings: JsonFile<Settings>, hasStudyFlag: boolean): LiveConfiguration {
  let studyForThisRun = hasStudyFlag;
  return {
    get value() {
      const { table, hiddenGames, volumeLimit, drawingCamera, study } = settings.value;
      return { table, hiddenGames, volumeLimit, drawingCamera, study: study || studyForThisRun };
    },
    change({ study, ...others }) {
      if (hasStudyFlag && study !== undefined) studyForThisRun = study;
      // Switching the study log off is always stored. Switching it on is not, if `--study` meant it for this run only.
      const storesStudy = study === false || (study === true && !hasStudyFlag);
      settings.change((stored) => ({ ...stored, ...others, ...(storesStudy && { study }) }));
    },
  };
}
