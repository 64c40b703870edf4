/** Why a delivery has not arrived. Admins read it, so it holds no address and no secret. */
export type DeliveryProblem =
  /** `said` is the service's own short reason. */
  | { type: 'answer'; status: number; said?: string }
  | { type: 'connection'; code: string }
  | { type: 'mail-server'; code: string; status?: number }
  | { type: 'timeout' | 'interrupted' | 'private-address' | 'not-https' | 'fault' }
  /** It was never tried, or not again. */
  | { type: 'stale' | 'unwanted' | 'no-target' | 'restored' };

export type DeliveryStatus = 'waiting' | 'sent' | 'failed' | 'dropped';
