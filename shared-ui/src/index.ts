export { Button } from './actions/button';
export type { ButtonVariant } from './actions/button-appearance';
export { ButtonLink } from './actions/button-link';
export { CallButtons } from './actions/call-buttons';
export { Chip } from './actions/chip';
export { IconButton } from './actions/icon-button';

export { KenteBand } from './brand/kente-band';
export { Logo } from './brand/logo';

export { CounterTile } from './dashboard/counter-tile';
export { TabHeading } from './dashboard/tab-heading';

export { Dialog } from './dialog/dialog';

export { ProgressiveDialog } from './dialog/progressive-dialog';
export { Avatar } from './display/avatar';
export { Badge, type BadgeTone } from './display/badge';
export { FactList, type Fact } from './display/fact-list';
export { Picture } from './display/picture';
export { SampleBadge } from './display/sample-badge';
export { Table, type TableColumn } from './display/table';

export { Alert } from './feedback/alert';
export { EmptyState } from './feedback/empty-state';
export { ErrorState } from './feedback/error-state';
export { lazyPartsIn } from './feedback/lazy-parts';
export { Pending } from './feedback/pending';
export { Skeleton } from './feedback/skeleton';
export { Spinner } from './feedback/spinner';

export { saveFile } from './files/save-file';

export { formatDate, formatDateTime, formatTime } from './format/date';
export { formatCompactMoney, formatMoney, formatPrice, toCedis, toPesewas } from './format/money';
export { formatNumber, pluralise } from './format/number';
export { parseCedis } from './format/parse-cedis';
export { formatPhone } from './format/phone';

export { Checkbox } from './forms/checkbox';
export { ChoiceGroup, type Choice } from './forms/choice-group';
export { PasswordField } from './forms/password-field';
export { SearchBox } from './forms/search-box';
export { SelectField } from './forms/select-field';
export { TextArea } from './forms/text-area';
export { TextField } from './forms/text-field';

export { useMediaQuery } from './hooks/use-media-query';
export { useQueryDraft } from './hooks/use-query-draft';
export { useScrolledPast } from './hooks/use-scrolled-past';

export { NeedsScript } from './hydration/needs-script';
export { ProgressiveButton } from './hydration/progressive-button';
export { QueryForm } from './hydration/query-form';
export { useHydrated } from './hydration/use-hydrated';
export { BottomBar } from './layout/bottom-bar';
export { Card } from './layout/card';
export { Container } from './layout/container';
export { Disclosure } from './layout/disclosure';
export { PageHeader } from './layout/page-header';
export { Section } from './layout/section';
export { VisuallyHidden } from './layout/visually-hidden';

export { Breadcrumbs, type Breadcrumb } from './navigation/breadcrumbs';
export { Pagination } from './navigation/pagination';

export { default as ui } from './styles/ui.module.css';

export { draftStorage } from './typing/draft-storage';
export { refusalMessage } from './typing/refusal-message';
export { characterCount, storableText } from './typing/typed-text';
export { newRequestKey, useStoredDraft } from './typing/use-stored-draft';

export { FormDialog } from './records/form-dialog';
export { ReasonField } from './records/reason-field';
export { RecordAction } from './records/record-action';
export { RecordCard } from './records/record-card';
export { RecordFilters } from './records/record-filters';
export { RecordList, type RecordPage } from './records/record-list';
export { Records } from './records/records';
export { useListAddress, type ListQuery } from './records/use-list-address';
