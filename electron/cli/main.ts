#!/usr/bin/env node
import { createProgram, runProgram } from './program.ts';

const program = createProgram(async (options) => (await import('./table/start.ts')).start(options));
void runProgram(program, process.argv.slice(2));
