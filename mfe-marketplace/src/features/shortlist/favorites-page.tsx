export default function FavoritesPage() {
  return <h1>Your Favorite Properties</h1>;
}
