export { guardFormula, unguardFormula } from './formula-guard';
export { writeCsv } from './write-csv';
