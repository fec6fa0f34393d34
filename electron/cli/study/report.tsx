import { render } from 'preact-render-to-string';
import { addGame, addGroup, counts, createStudies } from '../../../shared/study/report/study.ts';
import { failureAt } from '../../host/log/errors.ts';
import { readGroups } from '../../host/playtest/group-files.ts';
import { writeAtomically } from '../../host/storage/disk.ts';
import { checkDataDir, gameIdsIn, readActions, reportDamage, summariesOf } from './reader.ts';
import { Page } from './report/Page.tsx';

/** A terminal cannot show a page, so there it goes to this file. */
const USUAL_FILE = 'study-report.html';

export async function writeReport(file: string | undefined, { dataDir }: { dataDir: string }): Promise<void> {
  checkDataDir(dataDir);
  const studies = createStudies();
  for await (const group of readGroups(dataDir, reportDamage)) addGroup(studies, group);
  for (const summary of summariesOf(dataDir, await gameIdsIn(dataDir), 'Reading the games')) {
    if (!counts(studies, summary)) continue;
    const { actions, legend } = readActions(dataDir, summary);
    addGame(studies, summary, actions, legend);
  }
  const html = `<!doctype html>\n${render(<Page studies={[...studies.byName.values()]} writtenAt={new Date().toISOString()} />)}\n`;
  const path = file ?? (process.stdout.isTTY ? USUAL_FILE : undefined);
  if (path === undefined) return void process.stdout.write(html);
  await writeAtomically(path, html).catch((error) => {
    throw failureAt(path, error);
  });
  console.log(path);
}
