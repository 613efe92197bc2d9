import { render } from 'preact';
import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import './ui/surfaces.css';
import './shell/shell.css';
import { App } from './shell/app.tsx';

render(<App />, document.getElementById('app') ?? document.body);
