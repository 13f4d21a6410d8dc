export default '/picture';
