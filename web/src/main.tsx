import { render } from 'preact';
import { App } from './app';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/panels.css';
import './styles/boards.css';
import './dots/board.css';
import './cascadia/board.css';
import './cascadia/dock.css';
import './styles/coach.css';

render(<App />, document.getElementById('app') ?? document.body);
