// Run before each unit test file. Node 20 has no `navigator`.
import { vi } from 'vitest';

vi.stubGlobal('navigator', { userAgent: 'Linux', platform: 'Linux' });
