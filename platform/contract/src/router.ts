// The part of React Router that the shell shares as `react-router-dom`. Sharing all of it would
// cost every visitor about 23 kB more. Lint holds the remotes to this list, which only grows.
export {
  createSearchParams,
  Link,
  matchPath,
  Navigate,
  NavLink,
  Outlet,
  Route,
  Routes,
  useLocation,
  useMatch,
  useNavigate,
  useNavigationType,
  useParams,
  useSearchParams,
} from 'react-router-dom';
