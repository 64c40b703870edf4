// Generated from the migrations by "npm run db:types", for supabase-js. Do not edit.

export type Json = string | number | boolean | null | { [key: string]: Json | undefined } | Json[];

export type Database = {
  public: {
    Tables: {
      blind_structures: {
        Row: {
          ante_kind: string;
          archived: boolean;
          created_at: string;
          format: number;
          id: string;
          levels: NonNullable<Json>;
          name: string;
        };
        ComputedFields: never;
        Insert: {
          ante_kind?: string;
          archived?: boolean;
          created_at?: string;
          format?: number;
          id?: string;
          levels: NonNullable<Json>;
          name: string;
        };
        Update: {
          ante_kind?: string;
          archived?: boolean;
          created_at?: string;
          format?: number;
          id?: string;
          levels?: NonNullable<Json>;
          name?: string;
        };
        Relationships: [];
      };
      club: {
        Row: {
          colour: string;
          director_cap: number | null;
          house_notes: string;
          id: boolean;
          members_only: boolean;
          name: string;
          public_url: string | null;
          refill_period: string;
          refill_to: number;
          seat_figures: boolean;
          setup_done: string[];
          sign_up: string;
          starting_credits: number;
          time_zone: string;
          welcome: string;
        };
        ComputedFields: never;
        Insert: {
          colour?: string;
          director_cap?: number | null;
          house_notes?: string;
          id?: boolean;
          members_only?: boolean;
          name?: string;
          public_url?: string | null;
          refill_period?: string;
          refill_to?: number;
          seat_figures?: boolean;
          setup_done?: string[];
          sign_up?: string;
          starting_credits?: number;
          time_zone?: string;
          welcome?: string;
        };
        Update: {
          colour?: string;
          director_cap?: number | null;
          house_notes?: string;
          id?: boolean;
          members_only?: boolean;
          name?: string;
          public_url?: string | null;
          refill_period?: string;
          refill_to?: number;
          seat_figures?: boolean;
          setup_done?: string[];
          sign_up?: string;
          starting_credits?: number;
          time_zone?: string;
          welcome?: string;
        };
        Relationships: [];
      };
      ledger_postings: {
        Row: {
          account: string;
          amount: number;
          transfer_id: number;
        };
        ComputedFields: never;
        Insert: {
          account: string;
          amount: number;
          transfer_id: number;
        };
        Update: {
          account?: string;
          amount?: number;
          transfer_id?: number;
        };
        Relationships: [
          {
            foreignKeyName: 'ledger_postings_transfer_id_fkey';
            columns: ['transfer_id'];
            isOneToOne: false;
            referencedRelation: 'ledger_transfers';
            referencedColumns: ['id'];
          },
        ];
      };
      ledger_transfers: {
        Row: {
          balance_after: number | null;
          cause: string;
          created_at: string;
          entry_id: string | null;
          id: number;
          kind: string;
          note: string | null;
          ticket_id: string | null;
          tournament_id: string | null;
          user_id: string | null;
        };
        ComputedFields: never;
        Insert: {
          balance_after?: number | null;
          cause: string;
          created_at?: string;
          entry_id?: string | null;
          id?: never;
          kind: string;
          note?: string | null;
          ticket_id?: string | null;
          tournament_id?: string | null;
          user_id?: string | null;
        };
        Update: {
          balance_after?: number | null;
          cause?: string;
          created_at?: string;
          entry_id?: string | null;
          id?: never;
          kind?: string;
          note?: string | null;
          ticket_id?: string | null;
          tournament_id?: string | null;
          user_id?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: 'ledger_transfers_entry_id_fkey';
            columns: ['entry_id'];
            isOneToOne: false;
            referencedRelation: 'tournament_entries';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'ledger_transfers_ticket_id_fkey';
            columns: ['ticket_id'];
            isOneToOne: false;
            referencedRelation: 'tickets';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'ledger_transfers_tournament_id_fkey';
            columns: ['tournament_id'];
            isOneToOne: false;
            referencedRelation: 'tournaments';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'ledger_transfers_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
        ];
      };
      profiles: {
        Row: {
          created_at: string;
          display_name: string;
          had_account: boolean;
          id: string;
          is_bot: boolean;
          look_key: string | null;
          muted: boolean;
          name_key: string;
          role: string;
          status: string;
        };
        ComputedFields: never;
        Insert: {
          created_at?: string;
          display_name: string;
          had_account?: boolean;
          id: string;
          is_bot?: boolean;
          look_key?: string | null;
          muted?: boolean;
          name_key: string;
          role?: string;
          status?: string;
        };
        Update: {
          created_at?: string;
          display_name?: string;
          had_account?: boolean;
          id?: string;
          is_bot?: boolean;
          look_key?: string | null;
          muted?: boolean;
          name_key?: string;
          role?: string;
          status?: string;
        };
        Relationships: [];
      };
      tickets: {
        Row: {
          bound_for: string | null;
          created_at: string;
          good_for: string | null;
          id: string;
          season_id: string | null;
          status: string;
          user_id: string;
          value: number;
          won_in: string | null;
        };
        ComputedFields: never;
        Insert: {
          bound_for?: string | null;
          created_at?: string;
          good_for?: string | null;
          id?: string;
          season_id?: string | null;
          status?: string;
          user_id: string;
          value: number;
          won_in?: string | null;
        };
        Update: {
          bound_for?: string | null;
          created_at?: string;
          good_for?: string | null;
          id?: string;
          season_id?: string | null;
          status?: string;
          user_id?: string;
          value?: number;
          won_in?: string | null;
        };
        Relationships: [
          {
            foreignKeyName: 'tickets_bound_for_fkey';
            columns: ['bound_for'];
            isOneToOne: false;
            referencedRelation: 'tournaments';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'tickets_good_for_fkey';
            columns: ['good_for'];
            isOneToOne: false;
            referencedRelation: 'tournaments';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'tickets_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'tickets_won_in_fkey';
            columns: ['won_in'];
            isOneToOne: false;
            referencedRelation: 'tournaments';
            referencedColumns: ['id'];
          },
        ];
      };
      tournament_chop_shares: {
        Row: {
          amount: number;
          entry_id: string;
          stack: number;
          tournament_id: string;
        };
        ComputedFields: never;
        Insert: {
          amount: number;
          entry_id: string;
          stack: number;
          tournament_id: string;
        };
        Update: {
          amount?: number;
          entry_id?: string;
          stack?: number;
          tournament_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'tournament_chop_shares_entry_id_fkey';
            columns: ['entry_id'];
            isOneToOne: true;
            referencedRelation: 'tournament_entries';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'tournament_chop_shares_tournament_id_fkey';
            columns: ['tournament_id'];
            isOneToOne: false;
            referencedRelation: 'tournament_chops';
            referencedColumns: ['tournament_id'];
          },
        ];
      };
      tournament_chops: {
        Row: {
          agreed_at: string;
          method: string;
          play_for: number;
          tournament_id: string;
        };
        ComputedFields: never;
        Insert: {
          agreed_at?: string;
          method: string;
          play_for: number;
          tournament_id: string;
        };
        Update: {
          agreed_at?: string;
          method?: string;
          play_for?: number;
          tournament_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'tournament_chops_tournament_id_fkey';
            columns: ['tournament_id'];
            isOneToOne: true;
            referencedRelation: 'tournaments';
            referencedColumns: ['id'];
          },
        ];
      };
      tournament_debts: {
        Row: {
          amount: number;
          cause: string;
          created_at: string;
          entry_id: string;
          failed_at: string | null;
          id: number;
          kind: string;
          settled_at: string | null;
          tournament_id: string;
        };
        ComputedFields: never;
        Insert: {
          amount: number;
          cause?: string;
          created_at?: string;
          entry_id: string;
          failed_at?: string | null;
          id?: never;
          kind: string;
          settled_at?: string | null;
          tournament_id: string;
        };
        Update: {
          amount?: number;
          cause?: string;
          created_at?: string;
          entry_id?: string;
          failed_at?: string | null;
          id?: never;
          kind?: string;
          settled_at?: string | null;
          tournament_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'tournament_debts_entry_id_fkey';
            columns: ['entry_id'];
            isOneToOne: false;
            referencedRelation: 'tournament_entries';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'tournament_debts_tournament_id_fkey';
            columns: ['tournament_id'];
            isOneToOne: false;
            referencedRelation: 'tournaments';
            referencedColumns: ['id'];
          },
        ];
      };
      tournament_entries: {
        Row: {
          bot_level: string | null;
          bot_style: string | null;
          by_token: boolean;
          created_at: string;
          entry_order: number;
          finish_position: number | null;
          flight: number | null;
          guest_id: string | null;
          id: string;
          last_hand: number | null;
          out_order: number | null;
          play_state: Json | null;
          prize: number;
          registration_id: string | null;
          seat_number: number | null;
          seat_won: boolean;
          stack: number;
          status: string;
          table_number: number | null;
          tournament_id: string;
          user_id: string;
        };
        ComputedFields: never;
        Insert: {
          bot_level?: string | null;
          bot_style?: string | null;
          by_token?: boolean;
          created_at?: string;
          entry_order?: never;
          finish_position?: number | null;
          flight?: number | null;
          guest_id?: string | null;
          id?: string;
          last_hand?: number | null;
          out_order?: number | null;
          play_state?: Json | null;
          prize?: number;
          registration_id?: string | null;
          seat_number?: number | null;
          seat_won?: boolean;
          stack?: number;
          status?: string;
          table_number?: number | null;
          tournament_id: string;
          user_id: string;
        };
        Update: {
          bot_level?: string | null;
          bot_style?: string | null;
          by_token?: boolean;
          created_at?: string;
          entry_order?: never;
          finish_position?: number | null;
          flight?: number | null;
          guest_id?: string | null;
          id?: string;
          last_hand?: number | null;
          out_order?: number | null;
          play_state?: Json | null;
          prize?: number;
          registration_id?: string | null;
          seat_number?: number | null;
          seat_won?: boolean;
          stack?: number;
          status?: string;
          table_number?: number | null;
          tournament_id?: string;
          user_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'tournament_entries_guest_id_fkey';
            columns: ['guest_id'];
            isOneToOne: false;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'tournament_entries_registration_id_fkey';
            columns: ['registration_id'];
            isOneToOne: false;
            referencedRelation: 'tournament_registrations';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'tournament_entries_tournament_id_fkey';
            columns: ['tournament_id'];
            isOneToOne: false;
            referencedRelation: 'tournaments';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'tournament_entries_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
        ];
      };
      tournament_events: {
        Row: {
          created_at: string;
          data: NonNullable<Json>;
          format: number;
          number: number;
          tournament_id: string;
          type: string;
        };
        ComputedFields: never;
        Insert: {
          created_at?: string;
          data: NonNullable<Json>;
          format?: number;
          number: number;
          tournament_id: string;
          type: string;
        };
        Update: {
          created_at?: string;
          data?: NonNullable<Json>;
          format?: number;
          number?: number;
          tournament_id?: string;
          type?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'tournament_events_tournament_id_fkey';
            columns: ['tournament_id'];
            isOneToOne: false;
            referencedRelation: 'tournaments';
            referencedColumns: ['id'];
          },
        ];
      };
      tournament_knockouts: {
        Row: {
          added: number;
          entry_id: string;
          hand_number: number | null;
          paid: number;
          tournament_id: string;
          user_id: string;
          victim_entry_id: string;
          victim_id: string;
          ways: number;
        };
        ComputedFields: never;
        Insert: {
          added?: number;
          entry_id: string;
          hand_number?: number | null;
          paid?: number;
          tournament_id: string;
          user_id: string;
          victim_entry_id: string;
          victim_id: string;
          ways: number;
        };
        Update: {
          added?: number;
          entry_id?: string;
          hand_number?: number | null;
          paid?: number;
          tournament_id?: string;
          user_id?: string;
          victim_entry_id?: string;
          victim_id?: string;
          ways?: number;
        };
        Relationships: [
          {
            foreignKeyName: 'tournament_knockouts_entry_id_fkey';
            columns: ['entry_id'];
            isOneToOne: false;
            referencedRelation: 'tournament_entries';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'tournament_knockouts_tournament_id_fkey';
            columns: ['tournament_id'];
            isOneToOne: false;
            referencedRelation: 'tournaments';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'tournament_knockouts_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'tournament_knockouts_victim_entry_id_fkey';
            columns: ['victim_entry_id'];
            isOneToOne: false;
            referencedRelation: 'tournament_entries';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'tournament_knockouts_victim_id_fkey';
            columns: ['victim_id'];
            isOneToOne: false;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
        ];
      };
      tournament_progress: {
        Row: {
          chips_issued: number;
          chips_removed: number;
          hands_played: number;
          level: number;
          players_left: number;
          state: NonNullable<Json>;
          tournament_id: string;
          updated_at: string;
        };
        ComputedFields: never;
        Insert: {
          chips_issued?: number;
          chips_removed?: number;
          hands_played?: number;
          level?: number;
          players_left?: number;
          state: NonNullable<Json>;
          tournament_id: string;
          updated_at?: string;
        };
        Update: {
          chips_issued?: number;
          chips_removed?: number;
          hands_played?: number;
          level?: number;
          players_left?: number;
          state?: NonNullable<Json>;
          tournament_id?: string;
          updated_at?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'tournament_progress_tournament_id_fkey';
            columns: ['tournament_id'];
            isOneToOne: true;
            referencedRelation: 'tournaments';
            referencedColumns: ['id'];
          },
        ];
      };
      tournament_purchases: {
        Row: {
          chips: number;
          created_at: string;
          entry_id: string;
          id: number;
          kind: string;
          price: number;
          status: string;
          tournament_id: string;
        };
        ComputedFields: never;
        Insert: {
          chips: number;
          created_at?: string;
          entry_id: string;
          id?: never;
          kind: string;
          price: number;
          status?: string;
          tournament_id: string;
        };
        Update: {
          chips?: number;
          created_at?: string;
          entry_id?: string;
          id?: never;
          kind?: string;
          price?: number;
          status?: string;
          tournament_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'tournament_purchases_entry_id_fkey';
            columns: ['entry_id'];
            isOneToOne: false;
            referencedRelation: 'tournament_entries';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'tournament_purchases_tournament_id_fkey';
            columns: ['tournament_id'];
            isOneToOne: false;
            referencedRelation: 'tournaments';
            referencedColumns: ['id'];
          },
        ];
      };
      tournament_registrations: {
        Row: {
          current_stack: number;
          finish_position: number | null;
          id: string;
          prize_won: number;
          registered_at: string;
          seat_number: number | null;
          table_id: string | null;
          tournament_id: string;
          user_id: string;
        };
        ComputedFields: never;
        Insert: {
          current_stack?: number;
          finish_position?: number | null;
          id?: string;
          prize_won?: number;
          registered_at?: string;
          seat_number?: number | null;
          table_id?: string | null;
          tournament_id: string;
          user_id: string;
        };
        Update: {
          current_stack?: number;
          finish_position?: number | null;
          id?: string;
          prize_won?: number;
          registered_at?: string;
          seat_number?: number | null;
          table_id?: string | null;
          tournament_id?: string;
          user_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'tournament_registrations_table_id_fkey';
            columns: ['table_id'];
            isOneToOne: false;
            referencedRelation: 'tournament_tables';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'tournament_registrations_tournament_id_fkey';
            columns: ['tournament_id'];
            isOneToOne: false;
            referencedRelation: 'tournaments';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'tournament_registrations_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: false;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
        ];
      };
      tournament_tables: {
        Row: {
          format: number;
          id: string;
          players: NonNullable<Json>;
          positions: Json | null;
          status: string;
          table_number: number;
          tournament_id: string;
        };
        ComputedFields: never;
        Insert: {
          format?: number;
          id?: string;
          players?: NonNullable<Json>;
          positions?: Json | null;
          status?: string;
          table_number: number;
          tournament_id: string;
        };
        Update: {
          format?: number;
          id?: string;
          players?: NonNullable<Json>;
          positions?: Json | null;
          status?: string;
          table_number?: number;
          tournament_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'tournament_tables_tournament_id_fkey';
            columns: ['tournament_id'];
            isOneToOne: false;
            referencedRelation: 'tournaments';
            referencedColumns: ['id'];
          },
        ];
      };
      tournaments: {
        Row: {
          action_seconds: number;
          allow_chops: boolean;
          ante_kind: string;
          blind_structure_id: string;
          bounty: number;
          buy_in: number;
          checkable_shuffle: boolean;
          created_at: string;
          current_players: number;
          days: Json | null;
          demo: boolean;
          description: string;
          disconnect_seconds: number;
          draw_size: number | null;
          edition: number | null;
          ended_at: string | null;
          entry_fee: number;
          envelope_players: number | null;
          event_format: string;
          expected_entries: number | null;
          featured: boolean;
          flight_levels: number;
          format: number;
          game: string;
          guaranteed: number;
          guests_only: boolean;
          hands_archived_at: string | null;
          has_password: boolean;
          hourly_breaks: boolean;
          id: string;
          late_reg_seconds: number;
          late_reg_until: string | null;
          later_starts: NonNullable<Json>;
          levels: NonNullable<Json>;
          max_players: number | null;
          max_re_entries: number;
          min_players: number;
          mystery_bounty: boolean;
          name: string;
          overdue: boolean;
          points_multiplier: number;
          practice: boolean;
          prize_ladder: Json | null;
          prize_plan: NonNullable<Json>;
          prize_pool: number;
          progressive_bounty: boolean;
          purchased: number;
          rebuy_terms: Json | null;
          recorded_only: boolean;
          registration_open: boolean;
          remove_no_shows: boolean;
          rotation: NonNullable<Json>;
          round_break_seconds: number;
          sale_phase: string;
          scheduled_at: string | null;
          seats_per_table: number;
          seed_season_id: string | null;
          settled_at: string | null;
          started_at: string | null;
          starting_stack: number;
          starts_at: string | null;
          status: string;
          streamable: boolean;
          talk_when_out: boolean;
          target_flight: number | null;
          target_id: string | null;
          tickets_only: boolean;
          time_bank_seconds: number;
          token_play: boolean;
          type: string;
        };
        ComputedFields: never;
        Insert: {
          action_seconds?: number;
          allow_chops?: boolean;
          ante_kind?: string;
          blind_structure_id: string;
          bounty?: number;
          buy_in?: number;
          checkable_shuffle?: boolean;
          created_at?: string;
          current_players?: number;
          days?: Json | null;
          demo?: boolean;
          description?: string;
          disconnect_seconds?: number;
          draw_size?: number | null;
          edition?: number | null;
          ended_at?: string | null;
          entry_fee?: number;
          envelope_players?: number | null;
          event_format?: string;
          expected_entries?: number | null;
          featured?: boolean;
          flight_levels?: number;
          format?: number;
          game?: string;
          guaranteed?: number;
          guests_only?: boolean;
          hands_archived_at?: string | null;
          has_password?: boolean;
          hourly_breaks?: boolean;
          id?: string;
          late_reg_seconds?: number;
          late_reg_until?: string | null;
          later_starts?: NonNullable<Json>;
          levels: NonNullable<Json>;
          max_players?: number | null;
          max_re_entries?: number;
          min_players?: number;
          mystery_bounty?: boolean;
          name: string;
          overdue?: boolean;
          points_multiplier?: number;
          practice?: boolean;
          prize_ladder?: Json | null;
          prize_plan?: NonNullable<Json>;
          prize_pool?: number;
          progressive_bounty?: boolean;
          purchased?: number;
          rebuy_terms?: Json | null;
          recorded_only?: boolean;
          registration_open?: boolean;
          remove_no_shows?: boolean;
          rotation?: NonNullable<Json>;
          round_break_seconds?: number;
          sale_phase?: string;
          scheduled_at?: string | null;
          seats_per_table?: number;
          seed_season_id?: string | null;
          settled_at?: string | null;
          started_at?: string | null;
          starting_stack?: number;
          starts_at?: string | null;
          status?: string;
          streamable?: boolean;
          talk_when_out?: boolean;
          target_flight?: number | null;
          target_id?: string | null;
          tickets_only?: boolean;
          time_bank_seconds?: number;
          token_play?: boolean;
          type: string;
        };
        Update: {
          action_seconds?: number;
          allow_chops?: boolean;
          ante_kind?: string;
          blind_structure_id?: string;
          bounty?: number;
          buy_in?: number;
          checkable_shuffle?: boolean;
          created_at?: string;
          current_players?: number;
          days?: Json | null;
          demo?: boolean;
          description?: string;
          disconnect_seconds?: number;
          draw_size?: number | null;
          edition?: number | null;
          ended_at?: string | null;
          entry_fee?: number;
          envelope_players?: number | null;
          event_format?: string;
          expected_entries?: number | null;
          featured?: boolean;
          flight_levels?: number;
          format?: number;
          game?: string;
          guaranteed?: number;
          guests_only?: boolean;
          hands_archived_at?: string | null;
          has_password?: boolean;
          hourly_breaks?: boolean;
          id?: string;
          late_reg_seconds?: number;
          late_reg_until?: string | null;
          later_starts?: NonNullable<Json>;
          levels?: NonNullable<Json>;
          max_players?: number | null;
          max_re_entries?: number;
          min_players?: number;
          mystery_bounty?: boolean;
          name?: string;
          overdue?: boolean;
          points_multiplier?: number;
          practice?: boolean;
          prize_ladder?: Json | null;
          prize_plan?: NonNullable<Json>;
          prize_pool?: number;
          progressive_bounty?: boolean;
          purchased?: number;
          rebuy_terms?: Json | null;
          recorded_only?: boolean;
          registration_open?: boolean;
          remove_no_shows?: boolean;
          rotation?: NonNullable<Json>;
          round_break_seconds?: number;
          sale_phase?: string;
          scheduled_at?: string | null;
          seats_per_table?: number;
          seed_season_id?: string | null;
          settled_at?: string | null;
          started_at?: string | null;
          starting_stack?: number;
          starts_at?: string | null;
          status?: string;
          streamable?: boolean;
          talk_when_out?: boolean;
          target_flight?: number | null;
          target_id?: string | null;
          tickets_only?: boolean;
          time_bank_seconds?: number;
          token_play?: boolean;
          type?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'tournaments_blind_structure_id_fkey';
            columns: ['blind_structure_id'];
            isOneToOne: false;
            referencedRelation: 'blind_structures';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'tournaments_target_id_fkey';
            columns: ['target_id'];
            isOneToOne: false;
            referencedRelation: 'tournaments';
            referencedColumns: ['id'];
          },
        ];
      };
      wallets: {
        Row: {
          balance: number;
          user_id: string;
        };
        ComputedFields: never;
        Insert: {
          balance?: number;
          user_id: string;
        };
        Update: {
          balance?: number;
          user_id?: string;
        };
        Relationships: [
          {
            foreignKeyName: 'wallets_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: true;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
        ];
      };
    };
    Views: {
      [_ in never]: never;
    };
    Functions: {
      [_ in never]: never;
    };
    Enums: {
      [_ in never]: never;
    };
    CompositeTypes: {
      [_ in never]: never;
    };
  };
};

type DatabaseWithoutInternals = Omit<Database, '__InternalSupabase'>;

type DefaultSchema = DatabaseWithoutInternals[Extract<keyof Database, 'public'>];

export type Tables<
  DefaultSchemaTableNameOrOptions extends
    | keyof (DefaultSchema['Tables'] & DefaultSchema['Views'])
    | { schema: keyof DatabaseWithoutInternals },
  TableName extends (DefaultSchemaTableNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals;
  }
    ? keyof (DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions['schema']]['Tables'] &
        DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions['schema']]['Views'])
    : never) = never,
> = DefaultSchemaTableNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? (DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions['schema']]['Tables'] &
      DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions['schema']]['Views'])[TableName] extends {
      Row: infer R;
    }
    ? R
    : never
  : DefaultSchemaTableNameOrOptions extends keyof (DefaultSchema['Tables'] & DefaultSchema['Views'])
    ? (DefaultSchema['Tables'] & DefaultSchema['Views'])[DefaultSchemaTableNameOrOptions] extends {
        Row: infer R;
      }
      ? R
      : never
    : never;

export type TablesInsert<
  DefaultSchemaTableNameOrOptions extends
    keyof DefaultSchema['Tables'] | { schema: keyof DatabaseWithoutInternals },
  TableName extends (DefaultSchemaTableNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals;
  }
    ? keyof DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions['schema']]['Tables']
    : never) = never,
> = DefaultSchemaTableNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions['schema']]['Tables'][TableName] extends {
      Insert: infer I;
    }
    ? I
    : never
  : DefaultSchemaTableNameOrOptions extends keyof DefaultSchema['Tables']
    ? DefaultSchema['Tables'][DefaultSchemaTableNameOrOptions] extends {
        Insert: infer I;
      }
      ? I
      : never
    : never;

export type TablesUpdate<
  DefaultSchemaTableNameOrOptions extends
    keyof DefaultSchema['Tables'] | { schema: keyof DatabaseWithoutInternals },
  TableName extends (DefaultSchemaTableNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals;
  }
    ? keyof DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions['schema']]['Tables']
    : never) = never,
> = DefaultSchemaTableNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? DatabaseWithoutInternals[DefaultSchemaTableNameOrOptions['schema']]['Tables'][TableName] extends {
      Update: infer U;
    }
    ? U
    : never
  : DefaultSchemaTableNameOrOptions extends keyof DefaultSchema['Tables']
    ? DefaultSchema['Tables'][DefaultSchemaTableNameOrOptions] extends {
        Update: infer U;
      }
      ? U
      : never
    : never;

export type Enums<
  DefaultSchemaEnumNameOrOptions extends
    keyof DefaultSchema['Enums'] | { schema: keyof DatabaseWithoutInternals },
  EnumName extends (DefaultSchemaEnumNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals;
  }
    ? keyof DatabaseWithoutInternals[DefaultSchemaEnumNameOrOptions['schema']]['Enums']
    : never) = never,
> = DefaultSchemaEnumNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? DatabaseWithoutInternals[DefaultSchemaEnumNameOrOptions['schema']]['Enums'][EnumName]
  : DefaultSchemaEnumNameOrOptions extends keyof DefaultSchema['Enums']
    ? DefaultSchema['Enums'][DefaultSchemaEnumNameOrOptions]
    : never;

export type CompositeTypes<
  PublicCompositeTypeNameOrOptions extends
    keyof DefaultSchema['CompositeTypes'] | { schema: keyof DatabaseWithoutInternals },
  CompositeTypeName extends (PublicCompositeTypeNameOrOptions extends {
    schema: keyof DatabaseWithoutInternals;
  }
    ? keyof DatabaseWithoutInternals[PublicCompositeTypeNameOrOptions['schema']]['CompositeTypes']
    : never) = never,
> = PublicCompositeTypeNameOrOptions extends { schema: keyof DatabaseWithoutInternals }
  ? DatabaseWithoutInternals[PublicCompositeTypeNameOrOptions['schema']]['CompositeTypes'][CompositeTypeName]
  : PublicCompositeTypeNameOrOptions extends keyof DefaultSchema['CompositeTypes']
    ? DefaultSchema['CompositeTypes'][PublicCompositeTypeNameOrOptions]
    : never;

export const Constants = {
  public: {
    Enums: {},
  },
} as const;
