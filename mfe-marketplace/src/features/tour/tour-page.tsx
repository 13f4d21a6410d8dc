export default function TourPage() {
  return <h1>Virtual tour</h1>;
}
