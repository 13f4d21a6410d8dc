export const visitors = ['contact_page', 'send_enquiry'];
