export default function SavedSearchesPage() {
  return <h1>Saved Searches</h1>;
}
