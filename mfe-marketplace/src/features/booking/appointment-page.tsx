export default function AppointmentPage() {
  return <h1>Appointment</h1>;
}
