import { controlsFor } from '../../shared/stored/table-kind.ts';
import type { Controls } from '../../shared/table.ts';
import { hostState } from '../connection/store.ts';

/** The controls that this table has. Texts and lessons name only these. A component that asks follows a change. */
export const controls = (): Controls => controlsFor(hostState.value?.status.table);
