// Generated from the migrations by `npm run db:types`. Do not edit.

export type Json = string | number | boolean | null | { [key: string]: Json | undefined } | Json[];

/** What each function that gives JSON answers. An app adds its own in `src/answers.types.ts`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Answers {}
type Answer<Name> = Name extends keyof Answers ? Answers[Name] : Json;

export type Database = {
  public: {
    Tables: {
      about_entries: {
        Row: {
          body: string;
          caption: string;
          id: number;
          is_sample: boolean;
          kind: 'story' | 'figure' | 'leader' | 'testimonial' | 'social';
          sort_order: number;
          title: string;
        };
        Insert: {
          body?: string;
          caption?: string;
          id?: never;
          is_sample?: boolean;
          kind: string;
          sort_order?: number;
          title: string;
        };
        Update: Partial<TablesInsert<'about_entries'>>;
        Relationships: [];
      };
      admin_actions: {
        Row: {
          admin_id: string | null;
          admin_name: string;
          changes: Json;
          concerned_id: string | null;
          created_at: string;
          id: number;
          summary: string;
        };
        Insert: {
          admin_id?: string | null;
          admin_name: string;
          changes?: Json;
          concerned_id?: string | null;
          created_at?: string;
          id?: never;
          summary: string;
        };
        Update: Partial<TablesInsert<'admin_actions'>>;
        Relationships: [];
      };
      agent_contacts: {
        Row: {
          agent_id: number;
          email: string | null;
          phone: string | null;
          whatsapp: string | null;
        };
        Insert: {
          agent_id: number;
          email?: string | null;
          phone?: string | null;
          whatsapp?: string | null;
        };
        Update: Partial<TablesInsert<'agent_contacts'>>;
        Relationships: [
          {
            foreignKeyName: 'agent_contacts_agent_id_fkey';
            columns: ['agent_id'];
            isOneToOne: true;
            referencedRelation: 'agents';
            referencedColumns: ['id'];
          },
        ];
      };
      agent_verifications: {
        Row: {
          agent_id: number;
          verified_at: string;
        };
        Insert: {
          agent_id: number;
          verified_at?: string;
        };
        Update: Partial<TablesInsert<'agent_verifications'>>;
        Relationships: [
          {
            foreignKeyName: 'agent_verifications_agent_id_fkey';
            columns: ['agent_id'];
            isOneToOne: true;
            referencedRelation: 'agents';
            referencedColumns: ['id'];
          },
        ];
      };
      agents: {
        Row: {
          consultation_fee: number | null;
          created_at: string;
          experience: number | null;
          expertise: string[];
          id: number;
          image_url: string | null;
          is_sample: boolean;
          licence_number: string | null;
          name: string;
          operating_areas: string[];
          summary: string | null;
          title: string | null;
          user_id: string;
        };
        Insert: {
          consultation_fee?: number | null;
          created_at?: string;
          experience?: number | null;
          expertise?: string[];
          id?: never;
          image_url?: string | null;
          is_sample?: boolean;
          licence_number?: string | null;
          name: string;
          operating_areas?: string[];
          summary?: string | null;
          title?: string | null;
          user_id?: string;
        };
        Update: Partial<TablesInsert<'agents'>>;
        Relationships: [];
      };
      amenities: {
        Row: {
          id: number;
          is_service_claim: boolean;
          name: string;
          slug: string;
        };
        Insert: {
          id?: never;
          is_service_claim?: boolean;
          name: string;
          slug: string;
        };
        Update: Partial<TablesInsert<'amenities'>>;
        Relationships: [];
      };
      announcement_reads: {
        Row: {
          announcement_id: number;
          id: number;
          user_id: string;
        };
        Insert: {
          announcement_id: number;
          id?: never;
          user_id: string;
        };
        Update: Partial<TablesInsert<'announcement_reads'>>;
        Relationships: [
          {
            foreignKeyName: 'announcement_reads_announcement_id_fkey';
            columns: ['announcement_id'];
            isOneToOne: false;
            referencedRelation: 'announcements';
            referencedColumns: ['id'];
          },
        ];
      };
      announcements: {
        Row: {
          created_at: string;
          fingerprint: string | null;
          id: number;
          is_sample: boolean;
          message: string;
          title: string;
        };
        Insert: {
          created_at?: string;
          fingerprint?: string | null;
          id?: never;
          is_sample?: boolean;
          message: string;
          title: string;
        };
        Update: Partial<TablesInsert<'announcements'>>;
        Relationships: [];
      };
      bookings: {
        Row: {
          agency_id: number | null;
          agent_id: number | null;
          answer_by: string;
          cancelled_by: 'tenant' | 'host' | 'site' | null;
          contact_email: string;
          contact_name: string;
          contact_phone: string;
          created_at: string;
          end_date: string;
          fee: number | null;
          host_id: string | null;
          host_name: string | null;
          id: number;
          is_handed_over: boolean;
          mode: 'in_person' | 'video';
          notes: string | null;
          property_id: number | null;
          property_location: string | null;
          property_title: string | null;
          reminded_at: string | null;
          reminders: boolean;
          revision: number;
          start_date: string;
          status: 'Pending' | 'Confirmed' | 'Declined' | 'Cancelled' | 'Lapsed';
          status_note: string | null;
          tenant_id: string | null;
          video_link: string | null;
          video_whatsapp: string | null;
        };
        Insert: {
          agency_id?: number | null;
          agent_id?: number | null;
          answer_by: string;
          cancelled_by?: string | null;
          contact_email: string;
          contact_name: string;
          contact_phone: string;
          created_at?: string;
          end_date: string;
          fee?: number | null;
          host_id?: string | null;
          host_name?: string | null;
          id?: never;
          is_handed_over?: boolean;
          mode: string;
          notes?: string | null;
          property_id?: number | null;
          property_location?: string | null;
          property_title?: string | null;
          reminded_at?: string | null;
          reminders?: boolean;
          revision?: number;
          start_date: string;
          status?: string;
          status_note?: string | null;
          tenant_id?: string | null;
          video_link?: string | null;
          video_whatsapp?: string | null;
        };
        Update: Partial<TablesInsert<'bookings'>>;
        Relationships: [
          {
            foreignKeyName: 'bookings_agent_id_fkey';
            columns: ['agent_id'];
            isOneToOne: false;
            referencedRelation: 'agents';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'bookings_property_id_fkey';
            columns: ['property_id'];
            isOneToOne: false;
            referencedRelation: 'properties';
            referencedColumns: ['id'];
          },
        ];
      };
      enquiries: {
        Row: {
          agency_id: number | null;
          agent_id: number | null;
          answered_at: string | null;
          asked_at: string;
          created_at: string;
          email: string;
          fingerprint: string;
          form_link: string | null;
          has_sender_left: boolean;
          id: number;
          is_sample: boolean;
          message: string;
          name: string;
          phone: string | null;
          property_id: number | null;
          property_location: string | null;
          property_price: number | null;
          property_title: string | null;
          recipient_id: string | null;
          recipient_name: string | null;
          sender_id: string | null;
          subject: string;
          type: 'user_to_agent' | 'user_to_admin';
        };
        Insert: {
          agency_id?: number | null;
          agent_id?: number | null;
          answered_at?: string | null;
          asked_at?: string;
          created_at?: string;
          email: string;
          fingerprint: string;
          form_link?: string | null;
          has_sender_left?: boolean;
          id?: never;
          is_sample?: boolean;
          message: string;
          name: string;
          phone?: string | null;
          property_id?: number | null;
          property_location?: string | null;
          property_price?: number | null;
          property_title?: string | null;
          recipient_id?: string | null;
          recipient_name?: string | null;
          sender_id?: string | null;
          subject: string;
          type: string;
        };
        Update: Partial<TablesInsert<'enquiries'>>;
        Relationships: [
          {
            foreignKeyName: 'enquiries_agent_id_fkey';
            columns: ['agent_id'];
            isOneToOne: false;
            referencedRelation: 'agents';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'enquiries_property_id_fkey';
            columns: ['property_id'];
            isOneToOne: false;
            referencedRelation: 'properties';
            referencedColumns: ['id'];
          },
        ];
      };
      enquiry_reads: {
        Row: {
          enquiry_id: number;
          id: number;
          read_at: string;
          user_id: string;
        };
        Insert: {
          enquiry_id: number;
          id?: never;
          read_at?: string;
          user_id: string;
        };
        Update: Partial<TablesInsert<'enquiry_reads'>>;
        Relationships: [
          {
            foreignKeyName: 'enquiry_reads_enquiry_id_fkey';
            columns: ['enquiry_id'];
            isOneToOne: false;
            referencedRelation: 'enquiries';
            referencedColumns: ['id'];
          },
        ];
      };
      enquiry_replies: {
        Row: {
          author_id: string | null;
          created_at: string;
          enquiry_id: number;
          fingerprint: string | null;
          id: number;
          message: string;
        };
        Insert: {
          author_id?: string | null;
          created_at?: string;
          enquiry_id: number;
          fingerprint?: string | null;
          id?: never;
          message: string;
        };
        Update: Partial<TablesInsert<'enquiry_replies'>>;
        Relationships: [
          {
            foreignKeyName: 'enquiry_replies_enquiry_id_fkey';
            columns: ['enquiry_id'];
            isOneToOne: false;
            referencedRelation: 'enquiries';
            referencedColumns: ['id'];
          },
        ];
      };
      exchange_rates: {
        Row: {
          cedis_per_unit: number;
          currency: 'USD' | 'GBP' | 'EUR';
          rate_date: string;
        };
        Insert: {
          cedis_per_unit: number;
          currency: string;
          rate_date?: string;
        };
        Update: Partial<TablesInsert<'exchange_rates'>>;
        Relationships: [];
      };
      favorites: {
        Row: {
          created_at: string;
          id: number;
          property_id: number;
          user_id: string;
        };
        Insert: {
          created_at?: string;
          id?: never;
          property_id: number;
          user_id?: string;
        };
        Update: Partial<TablesInsert<'favorites'>>;
        Relationships: [
          {
            foreignKeyName: 'favorites_property_id_fkey';
            columns: ['property_id'];
            isOneToOne: false;
            referencedRelation: 'properties';
            referencedColumns: ['id'];
          },
        ];
      };
      lenders: {
        Row: {
          id: number;
          is_sample: boolean;
          least_deposit_percent: number;
          least_loan: number;
          most_income_percent: number;
          most_loan: number;
          most_years: number;
          name: string;
          processing_percent: number;
          rate: number;
          rate_date: string;
        };
        Insert: {
          id?: never;
          is_sample?: boolean;
          least_deposit_percent?: number;
          least_loan?: number;
          most_income_percent?: number;
          most_loan: number;
          most_years?: number;
          name: string;
          processing_percent?: number;
          rate: number;
          rate_date?: string;
        };
        Update: Partial<TablesInsert<'lenders'>>;
        Relationships: [];
      };
      list_changes: {
        Row: {
          changed_at: string;
          id: number;
          user_id: string;
        };
        Insert: {
          changed_at?: string;
          id?: never;
          user_id: string;
        };
        Update: Partial<TablesInsert<'list_changes'>>;
        Relationships: [];
      };
      marketplace_settings: {
        Row: {
          featured_days: number;
          featured_price: number | null;
          holds_unverified_listings: boolean;
          id: boolean;
          requires_verified_number: boolean;
        };
        Insert: {
          featured_days?: number;
          featured_price?: number | null;
          holds_unverified_listings?: boolean;
          id?: boolean;
          requires_verified_number?: boolean;
        };
        Update: Partial<TablesInsert<'marketplace_settings'>>;
        Relationships: [];
      };
      mortgage_application_drafts: {
        Row: {
          answers: Json;
          user_id: string;
        };
        Insert: {
          answers: Json;
          user_id?: string;
        };
        Update: Partial<TablesInsert<'mortgage_application_drafts'>>;
        Relationships: [];
      };
      mortgage_application_steps: {
        Row: {
          application_id: number;
          created_at: string;
          id: number;
          note: string | null;
          status: string;
        };
        Insert: {
          application_id: number;
          created_at?: string;
          id?: never;
          note?: string | null;
          status: string;
        };
        Update: Partial<TablesInsert<'mortgage_application_steps'>>;
        Relationships: [
          {
            foreignKeyName: 'mortgage_application_steps_application_id_fkey';
            columns: ['application_id'];
            isOneToOne: false;
            referencedRelation: 'mortgage_applications';
            referencedColumns: ['id'];
          },
        ];
      };
      mortgage_applications: {
        Row: {
          created_at: string;
          down_payment: number;
          employment: 'Employed' | 'Self-employed' | 'Retired' | 'Other';
          fee: number;
          full_name: string;
          id: number;
          interest_rate: number;
          lender_is_sample: boolean;
          lender_name: string | null;
          loan_term: number;
          monthly_debts: number;
          monthly_income: number;
          notes: string | null;
          phone: string;
          property_value: number;
          reference: string;
          status: 'Submitted' | 'Under review' | 'Approved' | 'Declined' | 'Withdrawn';
          updated_at: string;
          user_id: string;
        };
        Insert: {
          created_at?: string;
          down_payment?: number;
          employment: string;
          fee: number;
          full_name: string;
          id?: never;
          interest_rate: number;
          lender_is_sample?: boolean;
          lender_name?: string | null;
          loan_term: number;
          monthly_debts?: number;
          monthly_income: number;
          notes?: string | null;
          phone: string;
          property_value: number;
          reference?: never;
          status?: string;
          updated_at?: string;
          user_id: string;
        };
        Update: Partial<TablesInsert<'mortgage_applications'>>;
        Relationships: [];
      };
      mortgage_fees: {
        Row: {
          applies_above: number;
          highest_percent: number | null;
          id: number;
          kind: 'stamp_duty' | 'mortgage_deed' | 'processing' | 'legal';
          percent: number;
          stated_on: string;
        };
        Insert: {
          applies_above?: number;
          highest_percent?: number | null;
          id?: never;
          kind: string;
          percent: number;
          stated_on?: string;
        };
        Update: Partial<TablesInsert<'mortgage_fees'>>;
        Relationships: [];
      };
      notifications: {
        Row: {
          created_at: string;
          id: number;
          link: string | null;
          message: string;
          metadata: Json;
          read_at: string | null;
          type: string;
          user_id: string;
        };
        Insert: {
          created_at?: string;
          id?: never;
          link?: string | null;
          message: string;
          metadata?: Json;
          read_at?: string | null;
          type: string;
          user_id: string;
        };
        Update: Partial<TablesInsert<'notifications'>>;
        Relationships: [];
      };
      panorama_doors: {
        Row: {
          from_panorama_id: number;
          id: number;
          pitch: number;
          property_id: number;
          to_panorama_id: number;
          yaw: number;
        };
        Insert: {
          from_panorama_id: number;
          id?: never;
          pitch?: number;
          property_id: number;
          to_panorama_id: number;
          yaw: number;
        };
        Update: Partial<TablesInsert<'panorama_doors'>>;
        Relationships: [
          {
            foreignKeyName: 'panorama_doors_property_id_from_panorama_id_fkey';
            columns: ['property_id', 'from_panorama_id'];
            isOneToOne: false;
            referencedRelation: 'property_panoramas';
            referencedColumns: ['property_id', 'id'];
          },
          {
            foreignKeyName: 'panorama_doors_property_id_to_panorama_id_fkey';
            columns: ['property_id', 'to_panorama_id'];
            isOneToOne: false;
            referencedRelation: 'property_panoramas';
            referencedColumns: ['property_id', 'id'];
          },
        ];
      };
      payments: {
        Row: {
          amount: number;
          checkout_url: string | null;
          created_at: string;
          days: number | null;
          description: string;
          gateway_reference: string | null;
          id: number;
          is_simulated: boolean;
          method: 'mobile_money' | 'card' | 'bank_transfer' | null;
          network: 'MTN' | 'Telecel' | 'AirtelTigo' | null;
          paid_at: string | null;
          phone_ending: string | null;
          problem: string | null;
          property_price: number | null;
          purpose: 'application_fee' | 'featured_listing' | 'reservation';
          reference: string;
          refund: 'due' | 'sent' | 'failed' | null;
          status: 'pending' | 'paid' | 'failed' | 'abandoned' | 'refunded';
          subject_id: number;
          user_id: string | null;
        };
        Insert: {
          amount: number;
          checkout_url?: string | null;
          created_at?: string;
          days?: number | null;
          description: string;
          gateway_reference?: string | null;
          id?: never;
          is_simulated?: boolean;
          method?: string | null;
          network?: string | null;
          paid_at?: string | null;
          phone_ending?: string | null;
          problem?: string | null;
          property_price?: number | null;
          purpose: string;
          reference?: never;
          refund?: string | null;
          status?: string;
          subject_id: number;
          user_id?: string | null;
        };
        Update: Partial<TablesInsert<'payments'>>;
        Relationships: [];
      };
      places: {
        Row: {
          city_id: number | null;
          id: number;
          is_broad: boolean;
          kind: 'region' | 'city' | 'neighbourhood';
          latitude: number | null;
          longitude: number | null;
          name: string;
          region_id: number | null;
          slug: string;
          spellings: string[];
        };
        Insert: {
          city_id?: number | null;
          id?: never;
          is_broad?: boolean;
          kind: string;
          latitude?: number | null;
          longitude?: number | null;
          name: string;
          region_id?: number | null;
          slug: string;
          spellings?: string[];
        };
        Update: Partial<TablesInsert<'places'>>;
        Relationships: [
          {
            foreignKeyName: 'places_city_id_fkey';
            columns: ['city_id'];
            isOneToOne: false;
            referencedRelation: 'places';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'places_region_id_fkey';
            columns: ['region_id'];
            isOneToOne: false;
            referencedRelation: 'places';
            referencedColumns: ['id'];
          },
        ];
      };
      profile_details: {
        Row: {
          newsletter: boolean;
          phone: string | null;
          user_id: string;
        };
        Insert: {
          newsletter?: boolean;
          phone?: string | null;
          user_id: string;
        };
        Update: Partial<TablesInsert<'profile_details'>>;
        Relationships: [
          {
            foreignKeyName: 'profile_details_user_id_fkey';
            columns: ['user_id'];
            isOneToOne: true;
            referencedRelation: 'profiles';
            referencedColumns: ['id'];
          },
        ];
      };
      profiles: {
        Row: {
          avatar_url: string | null;
          created_at: string;
          full_name: string | null;
          id: string;
        };
        Insert: {
          avatar_url?: string | null;
          created_at?: string;
          full_name?: string | null;
          id: string;
        };
        Update: Partial<TablesInsert<'profiles'>>;
        Relationships: [];
      };
      properties: {
        Row: {
          advance_months: number | null;
          agency_id: number | null;
          agent_id: number | null;
          amenities: string[];
          area: number | null;
          bathrooms: number | null;
          bedrooms: number | null;
          cash_to_move_in: number | null;
          category: 'Residential' | 'Commercial' | 'Land';
          commission: number | null;
          commission_months: number | null;
          commission_percent: number | null;
          confirmed_at: string | null;
          created_at: string;
          deposit: number | null;
          deposit_months: number | null;
          deposit_percent: number | null;
          description: string | null;
          dollar_price: number | null;
          furnishing: 'Furnished' | 'Semi-furnished' | 'Unfurnished' | null;
          grantor: 'Stool' | 'Skin' | 'Family' | 'State' | 'Private' | null;
          id: number;
          image_url: string | null;
          is_from_owner: boolean | null;
          is_sample: boolean;
          land_documents: string[];
          latitude: number | null;
          lease_term_months: number | null;
          listing_type: 'For Sale' | 'For Rent' | 'For Lease';
          location: string | null;
          location_geog: unknown;
          longitude: number | null;
          monthly_price: number | null;
          owner_id: string;
          place_id: number | null;
          plot_length: number | null;
          plot_size: string | null;
          plot_width: number | null;
          price: number | null;
          price_period: 'month' | 'year' | 'term' | null;
          price_type: 'Fixed' | 'Negotiable';
          published_at: string | null;
          reference: string | null;
          request_key: string | null;
          service_charge: number | null;
          service_charge_in_advance: boolean | null;
          status: 'Draft' | 'Available' | 'Under Offer' | 'Let' | 'Sold' | 'Withdrawn';
          subcategory: string | null;
          tenure: 'Freehold' | 'Leasehold' | null;
          tenure_years_left: number | null;
          title: string;
          updated_at: string;
          vat_included: boolean | null;
          version: number;
          viewing_fee: number | null;
        };
        Insert: {
          advance_months?: number | null;
          agency_id?: number | null;
          agent_id?: number | null;
          amenities?: string[];
          area?: number | null;
          bathrooms?: number | null;
          bedrooms?: number | null;
          cash_to_move_in?: never;
          category?: string;
          commission?: number | null;
          commission_months?: number | null;
          commission_percent?: number | null;
          confirmed_at?: string | null;
          created_at?: string;
          deposit?: number | null;
          deposit_months?: number | null;
          deposit_percent?: number | null;
          description?: string | null;
          dollar_price?: number | null;
          furnishing?: string | null;
          grantor?: string | null;
          id?: never;
          image_url?: string | null;
          is_from_owner?: boolean | null;
          is_sample?: boolean;
          land_documents?: string[];
          latitude?: number | null;
          lease_term_months?: number | null;
          listing_type?: string;
          location?: string | null;
          location_geog?: never;
          longitude?: number | null;
          monthly_price?: never;
          owner_id?: string;
          place_id?: number | null;
          plot_length?: number | null;
          plot_size?: string | null;
          plot_width?: number | null;
          price?: number | null;
          price_period?: string | null;
          price_type?: string;
          published_at?: string | null;
          reference?: string | null;
          request_key?: string | null;
          service_charge?: number | null;
          service_charge_in_advance?: boolean | null;
          status?: string;
          subcategory?: string | null;
          tenure?: string | null;
          tenure_years_left?: number | null;
          title: string;
          updated_at?: string;
          vat_included?: boolean | null;
          version?: number;
          viewing_fee?: number | null;
        };
        Update: Partial<TablesInsert<'properties'>>;
        Relationships: [
          {
            foreignKeyName: 'properties_agent_id_fkey';
            columns: ['agent_id'];
            isOneToOne: false;
            referencedRelation: 'agents';
            referencedColumns: ['id'];
          },
          {
            foreignKeyName: 'properties_place_id_fkey';
            columns: ['place_id'];
            isOneToOne: false;
            referencedRelation: 'places';
            referencedColumns: ['id'];
          },
        ];
      };
      property_contacts: {
        Row: {
          email: string | null;
          name: string;
          phone: string | null;
          property_id: number;
          whatsapp: string | null;
        };
        Insert: {
          email?: string | null;
          name: string;
          phone?: string | null;
          property_id: number;
          whatsapp?: string | null;
        };
        Update: Partial<TablesInsert<'property_contacts'>>;
        Relationships: [
          {
            foreignKeyName: 'property_contacts_property_id_fkey';
            columns: ['property_id'];
            isOneToOne: true;
            referencedRelation: 'properties';
            referencedColumns: ['id'];
          },
        ];
      };
      property_imports: {
        Row: {
          fingerprint: string;
          owner_id: string;
          property_id: number;
        };
        Insert: {
          fingerprint: string;
          owner_id?: string;
          property_id: number;
        };
        Update: Partial<TablesInsert<'property_imports'>>;
        Relationships: [
          {
            foreignKeyName: 'property_imports_property_id_fkey';
            columns: ['property_id'];
            isOneToOne: true;
            referencedRelation: 'properties';
            referencedColumns: ['id'];
          },
        ];
      };
      property_moderation: {
        Row: {
          hidden_reason: string | null;
          is_featured: boolean;
          is_held: boolean;
          is_hidden: boolean;
          property_id: number;
        };
        Insert: {
          hidden_reason?: string | null;
          is_featured?: boolean;
          is_held?: boolean;
          is_hidden?: boolean;
          property_id: number;
        };
        Update: Partial<TablesInsert<'property_moderation'>>;
        Relationships: [
          {
            foreignKeyName: 'property_moderation_property_id_fkey';
            columns: ['property_id'];
            isOneToOne: true;
            referencedRelation: 'properties';
            referencedColumns: ['id'];
          },
        ];
      };
      property_notes: {
        Row: {
          notes: string;
          property_id: number;
        };
        Insert: {
          notes: string;
          property_id: number;
        };
        Update: Partial<TablesInsert<'property_notes'>>;
        Relationships: [
          {
            foreignKeyName: 'property_notes_property_id_fkey';
            columns: ['property_id'];
            isOneToOne: true;
            referencedRelation: 'properties';
            referencedColumns: ['id'];
          },
        ];
      };
      property_panoramas: {
        Row: {
          full_path: string;
          id: number;
          name: string;
          preview_path: string;
          property_id: number;
          sort_order: number;
          start_yaw: number;
        };
        Insert: {
          full_path: string;
          id?: never;
          name: string;
          preview_path: string;
          property_id: number;
          sort_order: number;
          start_yaw?: number;
        };
        Update: Partial<TablesInsert<'property_panoramas'>>;
        Relationships: [
          {
            foreignKeyName: 'property_panoramas_property_id_fkey';
            columns: ['property_id'];
            isOneToOne: false;
            referencedRelation: 'properties';
            referencedColumns: ['id'];
          },
        ];
      };
      property_photos: {
        Row: {
          alt: string | null;
          card_path: string;
          full_path: string;
          id: number;
          property_id: number;
          sort_order: number;
        };
        Insert: {
          alt?: string | null;
          card_path: string;
          full_path: string;
          id?: never;
          property_id: number;
          sort_order: number;
        };
        Update: Partial<TablesInsert<'property_photos'>>;
        Relationships: [
          {
            foreignKeyName: 'property_photos_property_id_fkey';
            columns: ['property_id'];
            isOneToOne: false;
            referencedRelation: 'properties';
            referencedColumns: ['id'];
          },
        ];
      };
      property_positions: {
        Row: {
          digital_address: string | null;
          latitude: number;
          longitude: number;
          property_id: number;
          publish_exact: boolean;
        };
        Insert: {
          digital_address?: string | null;
          latitude: number;
          longitude: number;
          property_id: number;
          publish_exact?: boolean;
        };
        Update: Partial<TablesInsert<'property_positions'>>;
        Relationships: [
          {
            foreignKeyName: 'property_positions_property_id_fkey';
            columns: ['property_id'];
            isOneToOne: true;
            referencedRelation: 'properties';
            referencedColumns: ['id'];
          },
        ];
      };
      property_videos: {
        Row: {
          id: number;
          property_id: number;
          sort_order: number;
          title: string | null;
          url: string;
        };
        Insert: {
          id?: never;
          property_id: number;
          sort_order?: number;
          title?: string | null;
          url: string;
        };
        Update: Partial<TablesInsert<'property_videos'>>;
        Relationships: [
          {
            foreignKeyName: 'property_videos_property_id_fkey';
            columns: ['property_id'];
            isOneToOne: false;
            referencedRelation: 'properties';
            referencedColumns: ['id'];
          },
        ];
      };
      reports: {
        Row: {
          created_at: string;
          decided_at: string | null;
          decided_by: string | null;
          details: string | null;
          id: number;
          is_automatic: boolean;
          property_id: number;
          reason: string;
          reporter_id: string | null;
          request_key: string;
          review_id: number | null;
          status: 'Open' | 'Upheld' | 'Dismissed';
        };
        Insert: {
          created_at?: string;
          decided_at?: string | null;
          decided_by?: string | null;
          details?: string | null;
          id?: never;
          is_automatic?: boolean;
          property_id: number;
          reason: string;
          reporter_id?: string | null;
          request_key: string;
          review_id?: number | null;
          status?: string;
        };
        Update: Partial<TablesInsert<'reports'>>;
        Relationships: [];
      };
      reviews: {
        Row: {
          created_at: string;
          edited_at: string | null;
          id: number;
          is_hidden: boolean;
          is_sample: boolean;
          property_id: number;
          rating: number;
          review_text: string;
          user_id: string | null;
        };
        Insert: {
          created_at?: string;
          edited_at?: string | null;
          id?: never;
          is_hidden?: boolean;
          is_sample?: never;
          property_id: number;
          rating: number;
          review_text: string;
          user_id?: string | null;
        };
        Update: Partial<TablesInsert<'reviews'>>;
        Relationships: [
          {
            foreignKeyName: 'reviews_property_id_fkey';
            columns: ['property_id'];
            isOneToOne: false;
            referencedRelation: 'properties';
            referencedColumns: ['id'];
          },
        ];
      };
      saved_calculations: {
        Row: {
          city: string;
          created_at: string;
          down_payment: number;
          home_insurance: number;
          id: number;
          interest_rate: number;
          loan_term: number;
          property_tax: number;
          property_value: number;
          user_id: string;
        };
        Insert: {
          city?: string;
          created_at?: string;
          down_payment?: number;
          home_insurance?: number;
          id?: never;
          interest_rate: number;
          loan_term: number;
          property_tax?: number;
          property_value: number;
          user_id?: string;
        };
        Update: Partial<TablesInsert<'saved_calculations'>>;
        Relationships: [];
      };
      saved_properties: {
        Row: {
          created_at: string;
          id: number;
          known_on_market: boolean;
          known_period: string | null;
          known_price: number | null;
          property_id: number;
          saved_period: string | null;
          saved_price: number | null;
          user_id: string;
        };
        Insert: {
          created_at?: string;
          id?: never;
          known_on_market?: boolean;
          known_period?: string | null;
          known_price?: number | null;
          property_id: number;
          saved_period?: string | null;
          saved_price?: number | null;
          user_id?: string;
        };
        Update: Partial<TablesInsert<'saved_properties'>>;
        Relationships: [
          {
            foreignKeyName: 'saved_properties_property_id_fkey';
            columns: ['property_id'];
            isOneToOne: false;
            referencedRelation: 'properties';
            referencedColumns: ['id'];
          },
        ];
      };
      saved_searches: {
        Row: {
          created_at: string;
          id: number;
          is_mailed: boolean;
          mailed_since: string;
          name: string;
          query: Json;
          user_id: string;
        };
        Insert: {
          created_at?: string;
          id?: never;
          is_mailed?: boolean;
          mailed_since?: string;
          name: string;
          query: Json;
          user_id?: string;
        };
        Update: Partial<TablesInsert<'saved_searches'>>;
        Relationships: [];
      };
      site_pages: {
        Row: {
          body: string;
          name: 'terms' | 'privacy' | 'cookies' | 'faq';
          updated_at: string;
        };
        Insert: {
          body: string;
          name: string;
          updated_at?: string;
        };
        Update: Partial<TablesInsert<'site_pages'>>;
        Relationships: [];
      };
      site_settings: {
        Row: {
          colour: string | null;
          headline: string | null;
          icon_url: string | null;
          id: boolean;
          lists_by_invitation: boolean;
          logo_url: string | null;
        };
        Insert: {
          colour?: string | null;
          headline?: string | null;
          icon_url?: string | null;
          id?: boolean;
          lists_by_invitation?: boolean;
          logo_url?: string | null;
        };
        Update: Partial<TablesInsert<'site_settings'>>;
        Relationships: [];
      };
      user_roles: {
        Row: {
          role: 'user' | 'landlord' | 'admin';
          suspended_at: string | null;
          suspension_reason: string | null;
          user_id: string;
        };
        Insert: {
          role?: string;
          suspended_at?: string | null;
          suspension_reason?: string | null;
          user_id: string;
        };
        Update: Partial<TablesInsert<'user_roles'>>;
        Relationships: [];
      };
      viewing_hours: {
        Row: {
          closes_at: string | null;
          host_id: string;
          opens_at: string | null;
          weekday: number;
        };
        Insert: {
          closes_at?: string | null;
          host_id?: string;
          opens_at?: string | null;
          weekday: number;
        };
        Update: Partial<TablesInsert<'viewing_hours'>>;
        Relationships: [];
      };
    };
    Views: { [_ in never]: never };
    Functions: {
      about_page: {
        Args: never;
        Returns: Answer<'about_page'>;
      };
      account_deletion_preview: {
        Args: never;
        Returns: Answer<'account_deletion_preview'>;
      };
      add_listing_picture: {
        Args: {
          kind: string;
          large_path: string;
          listing_id: number;
          small_path: string;
        };
        Returns: undefined;
      };
      admin_agents: {
        Args: {
          page?: number;
          search?: string;
          show?: string;
        };
        Returns: Answer<'admin_agents'>;
      };
      admin_listings: {
        Args: {
          lister?: string;
          page?: number;
          search?: string;
          show?: string;
        };
        Returns: Answer<'admin_listings'>;
      };
      admin_log: {
        Args: {
          page?: number;
          search?: string;
        };
        Returns: Answer<'admin_log'>;
      };
      admin_mail: {
        Args: {
          page?: number;
          search?: string;
          show?: string;
        };
        Returns: Answer<'admin_mail'>;
      };
      admin_matches: {
        Args: {
          page?: number;
          show?: string;
        };
        Returns: Answer<'admin_matches'>;
      };
      admin_mortgage_applications: {
        Args: {
          page?: number;
          search?: string;
          show?: string;
        };
        Returns: Answer<'admin_mortgage_applications'>;
      };
      admin_payments: {
        Args: {
          page?: number;
          search?: string;
          show?: string;
        };
        Returns: Answer<'admin_payments'>;
      };
      admin_places: {
        Args: {
          page?: number;
          search?: string;
          show?: string;
        };
        Returns: Answer<'admin_places'>;
      };
      admin_release_teams: {
        Args: never;
        Returns: Answer<'admin_release_teams'>;
      };
      admin_reports: {
        Args: {
          page?: number;
          show?: string;
        };
        Returns: Answer<'admin_reports'>;
      };
      admin_unknown_places: {
        Args: never;
        Returns: Answer<'admin_unknown_places'>;
      };
      admin_users: {
        Args: {
          page?: number;
          search?: string;
          show?: string;
        };
        Returns: Answer<'admin_users'>;
      };
      agency_page: {
        Args: {
          agency: string;
          page?: string;
        };
        Returns: Answer<'agency_page'>;
      };
      agency_sitemap: {
        Args: {
          page: number;
        };
        Returns: Answer<'agency_sitemap'>;
      };
      agency_team: {
        Args: never;
        Returns: Answer<'agency_team'>;
      };
      agent_page: {
        Args: {
          agent: string;
        };
        Returns: Answer<'agent_page'>;
      };
      agent_sitemap: {
        Args: {
          page: number;
        };
        Returns: Answer<'agent_sitemap'>;
      };
      agents_page: {
        Args: {
          expertise?: string;
          location?: string;
          page?: number;
          pages?: string;
          search?: string;
          sort?: string;
        };
        Returns: Answer<'agents_page'>;
      };
      answer_availability: {
        Args: {
          is_available: boolean;
          listing_id?: number;
          token: string;
        };
        Returns: undefined;
      };
      answer_invitation: {
        Args: {
          accepts: boolean;
          agency: number;
        };
        Returns: undefined;
      };
      applied_migrations: {
        Args: never;
        Returns: string[];
      };
      apply_sign_up_choices: {
        Args: {
          lists_property: boolean;
          wants_newsletter: boolean;
        };
        Returns: undefined;
      };
      appointment_page: {
        Args: {
          agent: string;
          property: string;
        };
        Returns: Answer<'appointment_page'>;
      };
      area_page: {
        Args: {
          area: string;
        };
        Returns: Answer<'area_page'>;
      };
      area_sitemap: {
        Args: {
          page: number;
        };
        Returns: Answer<'area_sitemap'>;
      };
      ask_availability: {
        Args: {
          listing_id: number;
        };
        Returns: undefined;
      };
      assign_listings: {
        Args: {
          agent: string;
          listing_ids: number[];
        };
        Returns: number;
      };
      availability_question: {
        Args: {
          token: string;
        };
        Returns: Answer<'availability_question'>;
      };
      become_lister: {
        Args: never;
        Returns: undefined;
      };
      bookable_agents: {
        Args: {
          search: string;
        };
        Returns: Answer<'bookable_agents'>;
      };
      cancel_booking: {
        Args: {
          booking_id: number;
          note?: string;
        };
        Returns: undefined;
      };
      cancel_invitation: {
        Args: {
          email: string;
        };
        Returns: undefined;
      };
      check_payment: {
        Args: {
          reference: string;
        };
        Returns: Answer<'check_payment'>;
      };
      close_agency: {
        Args: never;
        Returns: undefined;
      };
      confirm_booking: {
        Args: {
          booking_id: number;
          link?: string;
          note?: string;
          whatsapp?: string;
        };
        Returns: undefined;
      };
      confirm_listings: {
        Args: {
          listing_ids: number[];
        };
        Returns: number;
      };
      contact_page: {
        Args: {
          agent: string;
          property: string;
        };
        Returns: Answer<'contact_page'>;
      };
      cookies_page: {
        Args: never;
        Returns: Answer<'cookies_page'>;
      };
      count_alternatives: {
        Args: {
          changes: Json;
          filters: Json;
        };
        Returns: Answer<'count_alternatives'>;
      };
      count_interest: {
        Args: {
          calls?: number[];
          opened?: number[];
          shown?: number[];
          whatsapps?: number[];
        };
        Returns: undefined;
      };
      current_account: {
        Args: never;
        Returns: Answer<'current_account'>;
      };
      decline_booking: {
        Args: {
          booking_id: number;
          note?: string;
        };
        Returns: undefined;
      };
      delete_listings: {
        Args: {
          listing_ids: number[];
        };
        Returns: Answer<'delete_listings'>;
      };
      delete_my_account: {
        Args: never;
        Returns: undefined;
      };
      discarded_files: {
        Args: never;
        Returns: Answer<'discarded_files'>;
      };
      dismiss_reports: {
        Args: {
          latest_report: number;
        };
        Returns: undefined;
      };
      dispute_match: {
        Args: {
          listing_id: number;
          reason?: string;
        };
        Returns: undefined;
      };
      editable_listing: {
        Args: {
          listing_id: number;
        };
        Returns: Answer<'editable_listing'>;
      };
      export_my_data: {
        Args: never;
        Returns: Answer<'export_my_data'>;
      };
      faq_page: {
        Args: never;
        Returns: Answer<'faq_page'>;
      };
      feature_listing: {
        Args: {
          featured: boolean;
          listing_id: number;
        };
        Returns: undefined;
      };
      grant_admin: {
        Args: {
          address: string;
        };
        Returns: boolean;
      };
      grant_release_right: {
        Args: {
          address: string;
          app_name: string;
        };
        Returns: undefined;
      };
      home_page: {
        Args: never;
        Returns: Answer<'home_page'>;
      };
      import_listings: {
        Args: {
          listings: Json;
        };
        Returns: Answer<'import_listings'>;
      };
      invite_agent: {
        Args: {
          email: string;
        };
        Returns: undefined;
      };
      is_crashing: {
        Args: {
          app_name: string;
          earlier_id: string;
          release_id: string;
          since: string;
        };
        Returns: boolean;
      };
      issue_release_token: {
        Args: {
          app_name: string;
          token_label: string;
        };
        Returns: string;
      };
      join_listings: {
        Args: {
          listing_id: number;
          other_id: number;
        };
        Returns: undefined;
      };
      keep_registered_password: {
        Args: {
          registration_key: string;
        };
        Returns: undefined;
      };
      lease_mail: {
        Args: {
          channel?: string;
        };
        Returns: Answer<'lease_mail'>;
      };
      lease_payment: {
        Args: never;
        Returns: Answer<'lease_payment'>;
      };
      list_announcements: {
        Args: {
          page?: number;
        };
        Returns: Answer<'list_announcements'>;
      };
      list_conversations: {
        Args: {
          box: string;
          listing_id?: number;
          only_awaiting_reply?: boolean;
          page?: number;
          page_size?: number;
        };
        Returns: Answer<'list_conversations'>;
      };
      list_leads: {
        Args: {
          agent?: string;
          page?: number;
          page_size?: number;
          search?: string;
          show?: string;
        };
        Returns: Answer<'list_leads'>;
      };
      list_notifications: {
        Args: {
          page?: number;
        };
        Returns: Answer<'list_notifications'>;
      };
      lister_counts: {
        Args: never;
        Returns: Answer<'lister_counts'>;
      };
      listing_page: {
        Args: {
          listing_id: string;
        };
        Returns: Answer<'listing_page'>;
      };
      listing_reviews: {
        Args: {
          listing_id: number;
          page?: number;
        };
        Returns: Answer<'listing_reviews'>;
      };
      listing_sitemap: {
        Args: {
          page: number;
        };
        Returns: Answer<'listing_sitemap'>;
      };
      login_may_release: {
        Args: {
          app_name: string;
          login_id: string;
        };
        Returns: boolean;
      };
      mail_subscription: {
        Args: {
          token: string;
        };
        Returns: Answer<'mail_subscription'>;
      };
      make_payment: {
        Args: {
          method: string;
          network?: string;
          number_moved?: boolean;
          outcome?: string;
          phone?: string;
          purpose: string;
          shown_amount: number;
          subject_id: number;
        };
        Returns: Answer<'make_payment'>;
      };
      map_markers: {
        Args: {
          area: string;
          filters: Json;
          zoom: number;
        };
        Returns: Answer<'map_markers'>;
      };
      map_overview: {
        Args: {
          filters?: Json;
        };
        Returns: Answer<'map_overview'>;
      };
      mark_announcement_read: {
        Args: {
          announcement: number;
        };
        Returns: undefined;
      };
      mark_conversation_read: {
        Args: {
          conversation_id: number;
          last_reply_id?: number;
        };
        Returns: undefined;
      };
      match_places: {
        Args: {
          addresses: Json;
        };
        Returns: Answer<'match_places'>;
      };
      message_admin: {
        Args: {
          message: string;
          request_key: string;
          subject?: string;
        };
        Returns: number;
      };
      moderate_deleted_listing: {
        Args: {
          hidden: boolean;
          listing_id: number;
          reason?: string;
        };
        Returns: undefined;
      };
      moderate_listing: {
        Args: {
          decision: string;
          listing_id: number;
          reason?: string;
          whole_lister?: boolean;
        };
        Returns: number;
      };
      moderate_review: {
        Args: {
          hidden: boolean;
          reason?: string;
          review: number;
        };
        Returns: undefined;
      };
      move_booking: {
        Args: {
          booking_id: number;
          link?: string;
          new_start: string;
          note?: string;
          whatsapp?: string;
        };
        Returns: undefined;
      };
      move_listing_picture: {
        Args: {
          kind: string;
          listing_id: number;
          picture_id: number;
          place: number;
        };
        Returns: undefined;
      };
      move_mortgage_application: {
        Args: {
          application: number;
          new_status: string;
          note?: string;
        };
        Returns: undefined;
      };
      move_reservation: {
        Args: {
          new_status: string;
          reservation_id: number;
        };
        Returns: undefined;
      };
      my_mortgage_applications: {
        Args: {
          application?: number;
          page?: number;
        };
        Returns: Answer<'my_mortgage_applications'>;
      };
      needs_approval: {
        Args: never;
        Returns: boolean;
      };
      newsletter_audience: {
        Args: never;
        Returns: Answer<'newsletter_audience'>;
      };
      newsletter_subscription: {
        Args: {
          token: string;
        };
        Returns: Answer<'newsletter_subscription'>;
      };
      own_agency: {
        Args: never;
        Returns: Answer<'own_agency'>;
      };
      own_free_slots: {
        Args: never;
        Returns: Answer<'own_free_slots'>;
      };
      own_listing_statuses: {
        Args: {
          agent?: string;
          search: string;
          show: string;
        };
        Returns: Answer<'own_listing_statuses'>;
      };
      own_listings_page: {
        Args: {
          agent?: string;
          page: number;
          search: string;
          show: string;
        };
        Returns: Answer<'own_listings_page'>;
      };
      own_phone: {
        Args: never;
        Returns: string;
      };
      own_phones: {
        Args: never;
        Returns: Answer<'own_phones'>;
      };
      own_viewing_hours: {
        Args: never;
        Returns: Answer<'own_viewing_hours'>;
      };
      payment_page: {
        Args: {
          page?: number;
        };
        Returns: Answer<'payment_page'>;
      };
      payment_quote: {
        Args: {
          purpose: string;
          subject_id: number;
        };
        Returns: Answer<'payment_quote'>;
      };
      performance_page: {
        Args: {
          agent?: string;
          days?: number;
          listing_id?: number;
          page?: number;
        };
        Returns: Answer<'performance_page'>;
      };
      ping: {
        Args: never;
        Returns: string;
      };
      place_list: {
        Args: never;
        Returns: Answer<'place_list'>;
      };
      privacy_page: {
        Args: never;
        Returns: Answer<'privacy_page'>;
      };
      profile_settings: {
        Args: never;
        Returns: Answer<'profile_settings'>;
      };
      publish_announcement: {
        Args: {
          message: string;
          request_key: string;
          title: string;
        };
        Returns: undefined;
      };
      queue_payment_check: {
        Args: {
          reference: string;
        };
        Returns: undefined;
      };
      read_conversation: {
        Args: {
          conversation_id: number;
          latest?: number;
        };
        Returns: Answer<'read_conversation'>;
      };
      record_checkout: {
        Args: {
          checkout_url?: string;
          reference: string;
        };
        Returns: undefined;
      };
      record_mail_failure: {
        Args: {
          attempt: number;
          is_permanent: boolean;
          mail_id: number;
          reason: string;
        };
        Returns: undefined;
      };
      record_mail_sent: {
        Args: {
          mail_id: number;
        };
        Returns: undefined;
      };
      record_photo_hashes: {
        Args: {
          hashes: string[];
          keys: number[];
          photo: number;
          probes: number[];
          tint: number[];
        };
        Returns: undefined;
      };
      record_release_reports: {
        Args: {
          tallies: Json;
        };
        Returns: undefined;
      };
      record_transaction: {
        Args: {
          amount?: number;
          channel?: string;
          currency?: string;
          reference: string;
          refund_id?: number;
          refund_status?: string;
          status: string;
        };
        Returns: undefined;
      };
      refund_payment: {
        Args: {
          reference: string;
        };
        Returns: undefined;
      };
      register_app: {
        Args: {
          app_name: string;
        };
        Returns: undefined;
      };
      release_access: {
        Args: never;
        Returns: Answer<'release_access'>;
      };
      release_health: {
        Args: {
          app_name?: string;
        };
        Returns: Answer<'release_health'>;
      };
      remove_agent: {
        Args: {
          agent: string;
        };
        Returns: undefined;
      };
      remove_phone: {
        Args: {
          phone: string;
        };
        Returns: undefined;
      };
      remove_place: {
        Args: {
          place: number;
        };
        Returns: undefined;
      };
      remove_review: {
        Args: {
          listing_id: number;
        };
        Returns: undefined;
      };
      remove_samples: {
        Args: never;
        Returns: Answer<'remove_samples'>;
      };
      report_crashing_release: {
        Args: {
          app_name: string;
          is_undone?: boolean;
          outcome: string;
          release_id: string;
        };
        Returns: undefined;
      };
      request_booking: {
        Args: {
          agent_id?: number;
          contact_email: string;
          contact_name: string;
          contact_phone: string;
          fee?: number;
          mode: string;
          notes?: string;
          property_id?: number;
          reminders?: boolean;
          start_date: string;
        };
        Returns: number;
      };
      request_newsletter: {
        Args: {
          email: string;
        };
        Returns: undefined;
      };
      request_reservation: {
        Args: {
          listing_id: number;
          note?: string;
          phone: string;
        };
        Returns: undefined;
      };
      require_open_login: {
        Args: never;
        Returns: boolean;
      };
      reservation_page: {
        Args: {
          page?: number;
        };
        Returns: Answer<'reservation_page'>;
      };
      resume_waiting_mail: {
        Args: never;
        Returns: undefined;
      };
      retry_mail: {
        Args: {
          mail_id?: number;
        };
        Returns: undefined;
      };
      revoke_release_token: {
        Args: {
          token_id: number;
        };
        Returns: undefined;
      };
      run_due_job: {
        Args: never;
        Returns: Answer<'run_due_job'>;
      };
      save_agency: {
        Args: {
          about?: string;
          logo_url?: string;
          name: string;
          phone?: string;
        };
        Returns: undefined;
      };
      save_agent_profile: {
        Args: {
          profile: Json;
        };
        Returns: number;
      };
      save_listing: {
        Args: {
          changes: Json;
          listing_id: number;
          new_status?: string;
          publish?: boolean;
          revision?: string;
        };
        Returns: Answer<'save_listing'>;
      };
      save_place: {
        Args: {
          fields: Json;
        };
        Returns: undefined;
      };
      save_review: {
        Args: {
          listing_id: number;
          rating: number;
          review_text: string;
        };
        Returns: undefined;
      };
      saved_calculation_page: {
        Args: {
          page?: number;
        };
        Returns: Answer<'saved_calculation_page'>;
      };
      saved_search_list: {
        Args: never;
        Returns: Answer<'saved_search_list'>;
      };
      search_page: {
        Args: {
          filters?: Json;
        };
        Returns: Answer<'search_page'>;
      };
      send_enquiry: {
        Args: {
          agent_id?: number;
          email: string;
          message: string;
          name: string;
          phone?: string;
          property_id?: number;
          request_key: string;
          subject: string;
        };
        Returns: undefined;
      };
      send_newsletter: {
        Args: {
          body: string;
          subject: string;
        };
        Returns: undefined;
      };
      send_phone_code: {
        Args: {
          phone: string;
        };
        Returns: undefined;
      };
      send_reply: {
        Args: {
          conversation_id: number;
          message: string;
          request_key: string;
        };
        Returns: undefined;
      };
      send_report: {
        Args: {
          details?: string;
          listing_id: number;
          reason: string;
          request_key: string;
          review_id?: number;
        };
        Returns: undefined;
      };
      set_gateways: {
        Args: {
          payments: string;
          sms: string;
          sms_from: number;
          sms_per_day: number;
          sms_until: number;
        };
        Returns: undefined;
      };
      set_listing_status: {
        Args: {
          new_status: string;
          seen: Json;
        };
        Returns: number;
      };
      set_mail_preference: {
        Args: {
          subscribed: boolean;
          topic: string;
        };
        Returns: undefined;
      };
      set_mail_subscription: {
        Args: {
          subscribed: boolean;
          token: string;
        };
        Returns: undefined;
      };
      set_newsletter_subscription: {
        Args: {
          subscribed: boolean;
          token: string;
        };
        Returns: undefined;
      };
      set_notice_phone: {
        Args: {
          phone?: string;
        };
        Returns: undefined;
      };
      set_rate_alerts: {
        Args: {
          subscribed: boolean;
        };
        Returns: undefined;
      };
      set_user_role: {
        Args: {
          account: string;
          new_role: string;
        };
        Returns: undefined;
      };
      set_user_suspension: {
        Args: {
          account: string;
          reason?: string;
          suspended: boolean;
        };
        Returns: undefined;
      };
      shortlist_page: {
        Args: {
          list: string;
          page?: number;
        };
        Returns: Answer<'shortlist_page'>;
      };
      shortlisted_ids: {
        Args: never;
        Returns: Answer<'shortlisted_ids'>;
      };
      site_choices: {
        Args: never;
        Returns: Answer<'site_choices'>;
      };
      site_status: {
        Args: never;
        Returns: Answer<'site_status'>;
      };
      split_listing: {
        Args: {
          listing_id: number;
        };
        Returns: undefined;
      };
      start_listing: {
        Args: {
          draft_key: string;
          fields: Json;
        };
        Returns: Answer<'start_listing'>;
      };
      start_payment: {
        Args: {
          purpose: string;
          shown_amount: number;
          subject_id: number;
        };
        Returns: Answer<'start_payment'>;
      };
      submit_mortgage_application: {
        Args: {
          down_payment: number;
          employment: string;
          fee: number;
          full_name: string;
          interest_rate: number;
          lender_id?: number;
          loan_term: number;
          monthly_debts?: number;
          monthly_income: number;
          notes?: string;
          phone: string;
          property_value: number;
        };
        Returns: number;
      };
      suggest_places: {
        Args: {
          typed: string;
        };
        Returns: Answer<'suggest_places'>;
      };
      suspension_notice: {
        Args: never;
        Returns: string;
      };
      takes_rate_alerts: {
        Args: never;
        Returns: boolean;
      };
      tenant_bookings: {
        Args: {
          page?: number;
        };
        Returns: Answer<'tenant_bookings'>;
      };
      terms_page: {
        Args: never;
        Returns: Answer<'terms_page'>;
      };
      tour_page: {
        Args: {
          listing_id: string;
        };
        Returns: Answer<'tour_page'>;
      };
      unhashed_photos: {
        Args: never;
        Returns: Answer<'unhashed_photos'>;
      };
      unread_messages: {
        Args: never;
        Returns: Answer<'unread_messages'>;
      };
      unregister_app: {
        Args: {
          app_name: string;
        };
        Returns: undefined;
      };
      unsubscribe_by_link: {
        Args: {
          link: string;
        };
        Returns: boolean;
      };
      unverify_agent: {
        Args: {
          agent: number;
          reason?: string;
        };
        Returns: undefined;
      };
      update_lead: {
        Args: {
          agent?: string;
          lead_id: number;
          notes?: string;
          stage?: string;
        };
        Returns: undefined;
      };
      update_profile: {
        Args: {
          full_name: string;
          phone: string;
        };
        Returns: undefined;
      };
      use_release_token: {
        Args: {
          token: string;
        };
        Returns: Answer<'use_release_token'>;
      };
      usual_prices: {
        Args: {
          place_ids: number[];
        };
        Returns: Answer<'usual_prices'>;
      };
      verify_agent: {
        Args: {
          agent: number;
          checked_licence: string;
          checked_name: string;
        };
        Returns: undefined;
      };
      verify_phone: {
        Args: {
          code: string;
        };
        Returns: boolean;
      };
      viewings_page: {
        Args: {
          listing_id?: number;
          page: number;
          show: string;
        };
        Returns: Answer<'viewings_page'>;
      };
      visible_files: {
        Args: {
          files: string[];
        };
        Returns: Answer<'visible_files'>;
      };
      withdraw_announcement: {
        Args: {
          announcement: number;
        };
        Returns: undefined;
      };
      withdraw_mortgage_application: {
        Args: {
          application: number;
        };
        Returns: undefined;
      };
      withdraw_release_right: {
        Args: {
          account: string;
          app_name: string;
        };
        Returns: undefined;
      };
      write_listings: {
        Args: {
          changes: Json;
        };
        Returns: undefined;
      };
    };
    Enums: { [_ in never]: never };
    CompositeTypes: { [_ in never]: never };
  };
};

type Public = Database['public'];
type Relations = Public['Tables'] & Public['Views'];

export type Tables<Name extends keyof Relations> = Relations[Name]['Row'];
export type TablesInsert<Name extends keyof Public['Tables']> = Public['Tables'][Name]['Insert'];
export type Enums<Name extends keyof Public['Enums']> = Public['Enums'][Name];
