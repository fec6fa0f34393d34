import { controlsFor } from '../../shared/stored/table-controls.ts';
import type { Controls } from '../../shared/table.ts';
import { hostState } from '../connection/store.ts';

/** A guest's page is told nothing of the table, and is worked by fingers. */
const ON_PHONE: Controls = { tokens: false, fingers: true, mouse: false };

/** The controls that this table has. Texts and lessons name only these. A component that asks follows a change. */
export const controls = (): Controls => (hostState.value ? controlsFor(hostState.value.status.table) : ON_PHONE);
