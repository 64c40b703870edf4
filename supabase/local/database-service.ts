import { startLocalDatabase } from './database';
import { runService } from './service';

await runService(startLocalDatabase);
