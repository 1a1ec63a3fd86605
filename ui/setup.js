// Installs the npm packages, unless those of the present lock file are already there.
import { execSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';

const lock = 'package-lock.json';
const installed = 'node_modules/.installed-lock.json';

if (!existsSync(installed) || !readFileSync(installed).equals(readFileSync(lock))) {
  execSync('npm ci --include=dev --no-audit --no-fund', { stdio: 'inherit' });
  copyFileSync(lock, installed);
}
