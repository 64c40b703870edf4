/** `Intl` still lists these under the names that they had when they were first added. */
const RENAMED: Partial<Record<string, string>> = {
  'Africa/Asmera': 'Africa/Asmara',
  'America/Coral_Harbour': 'America/Atikokan',
  'America/Godthab': 'America/Nuuk',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Atlantic/Faeroe': 'Atlantic/Faroe',
  'Europe/Kiev': 'Europe/Kyiv',
  'Pacific/Enderbury': 'Pacific/Kanton',
  'Pacific/Ponape': 'Pacific/Pohnpei',
  'Pacific/Truk': 'Pacific/Chuuk',
};

export function presentZone(zone: string): string {
  return RENAMED[zone] ?? zone;
}

export function listZones(): string[] {
  return ['UTC', ...Intl.supportedValuesOf('timeZone').map(presentZone)];
}

export function zoneName(zone: string): string {
  return presentZone(zone).replaceAll('_', ' ');
}
