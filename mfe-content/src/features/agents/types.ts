export interface AgentSummary {
  id: number;
  name: string;
  title: string | null;
  imageUrl: string | null;
  summary: string | null;
  /** In years. */
  experience: number | null;
  expertise: string[];
  areas: string[];
  /** The mean of the reviews of their listings. */
  rating: number | null;
  reviewCount: number;
  /** Their listings that are marked as sold. */
  sales: number;
  /** Their listings that a search finds. */
  listingCount: number;
  isVerified: boolean;
  isSample: boolean;
}

/** The `data` of `agent_page`. */
export interface Agent extends AgentSummary {
  licenceNumber: string | null;
  /** In pesewas. */
  consultationFee: number | null;
  /** False once suspended or no longer a lister, and the contact is then withheld. */
  isActive: boolean;
  phone: string | null;
  whatsapp: string | null;
  email: string | null;
}

/** The `data` of `agents_page`. */
export interface Directory {
  agents: AgentSummary[];
  total: number;
  /** What the filters offer, from every agent. */
  expertise: string[];
  locations: string[];
}
