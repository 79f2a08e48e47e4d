import { render } from 'preact';
import { App } from './app';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/panels.css';
import './styles/boards.css';
import './styles/coach.css';
// Last, so that a game's styles take precedence.
import './games';

render(<App />, document.getElementById('app') ?? document.body);
