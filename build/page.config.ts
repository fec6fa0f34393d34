import { generatedAudio } from './audio/plugin.ts';
import { pageConfig } from './pages.ts';

export default pageConfig('page', 'renderer', generatedAudio());
