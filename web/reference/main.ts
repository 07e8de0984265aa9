import SwaggerUI from 'swagger-ui-dist/swagger-ui-bundle.js';
import 'swagger-ui-dist/swagger-ui.css';

SwaggerUI({
  url: 'openapi.json',
  dom_id: '#reference',
  deepLinking: true,
  defaultModelRendering: 'model',
  // Its default is a service on the internet.
  validatorUrl: null,
});
