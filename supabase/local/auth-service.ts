import { startLocalAuth } from './auth';
import { runService } from './service';

await runService(startLocalAuth);
